import type { Reviewer } from "../../shared/daily/review";
import { h } from "../../shared/dom";
import { GridView, givenCells } from "../grid/grid-view";
import type { Puzzle } from "./puzzle";

/** Counted from 1. */
interface Square {
  row: number;
  column: number;
}

interface Step {
  title: string;
  text: string;
  cells: Square[];
  restsOn: Square[];
}

/** Shows the solution, or the grid as it stands after a step of the working. */
export const reviewGrid: Reviewer<Puzzle, Step> = (root, { puzzle }, { answer, working }) => {
  const host = h("div", { class: "grid" });
  root.append(h("div", { class: "play-area" }, h("div", { class: "play-grid" }, host)));
  const view = new GridView(host);
  const given = givenCells(puzzle.givens);
  const cellsOf = (squares: Square[] | undefined) =>
    (squares ?? []).map(({ row, column }) => (row - 1) * puzzle.size + column - 1);

  return {
    show(index) {
      if (index === undefined) return view.draw({ grid: answer, cues: { given } });
      const known = [...given, ...working.slice(0, index + 1).flatMap((step) => cellsOf(step.cells))];
      const step = working[index];
      view.draw({
        grid: [...answer].map((digit, cell) => (known.includes(cell) ? digit : ".")).join(""),
        cues: { given, deduced: cellsOf(step?.cells), reason: cellsOf(step?.restsOn) },
      });
    },
  };
};
