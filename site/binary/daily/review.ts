import type { Reviewer } from "../../shared/daily/review";
import { h } from "../../shared/dom";
import { forPaper, type Step, workedGrid } from "../grid/working";
import type { Puzzle } from "./puzzle";

/** Shows the solution, or the grid as it stands after a step of the working. */
export const reviewGrid: Reviewer<Puzzle, Step> = (root, { puzzle }, { answer, working }) => {
  const host = h("div", { class: "grid" });
  root.append(h("div", { class: "play-area" }, h("div", { class: "play-grid" }, host)));
  return { show: workedGrid(host, puzzle.givens, answer, working), forPaper };
};
