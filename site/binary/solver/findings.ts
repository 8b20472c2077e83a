// Puts the server's report on a grid into words, and into marks on the grid. Neither gives an answer away.

import { button, h } from "../../shared/dom";
import { passedOverRemark, type Report } from "../../shared/solver/report";
import { oneAnswer, type Verdict, type Ways } from "../../shared/solver/verdict";
import { t } from "../../shared/words";
import type { Puzzle } from "../daily/puzzle";
import { placesOf } from "../engine/line";
import type { Picture } from "../grid/grid-view";
import { placeOf } from "../grid/moves";
import { differences } from "../grid/state";
import type { Step } from "../grid/working";

export type GridReport = Report<Puzzle & { allowEqualLines?: boolean }, Step>;

export interface Findings {
  readonly verdict: Verdict;
  readonly cue?: Picture["ownCue"];
}

/** More squares than this are easier to see than to read. */
const mostNamed = 4;

export function findingsOf(report: GridReport, ways: Ways, allowEqualLines: () => void): Findings {
  if (report.solutions.length === 0) return none(report, allowEqualLines);
  if (report.solutions.length > 1) return several(report);
  if (report.working.length > 0) return { verdict: oneAnswer(ways, passedOverRemark(report)) };
  const body = [t("gridSolver.keepsRules"), passedOverRemark(report)];
  return { verdict: { tone: "good", title: t("gridSolver.full"), body } };
}

function several(report: GridReport): Findings {
  const [first = "", ...others] = report.solutions;
  // Where the server could not settle every square, the solutions that it lists still prove some.
  const cells = report.several
    ? placesOf(report.several.common, ".")
    : [...new Set(others.flatMap((other) => differences(first, other)))];
  const where = t(report.several ? "gridSolver.differ" : "gridSolver.differAtLeast", { count: cells.length });
  return {
    verdict: { tone: "doubt", title: t("solver.several"), body: [where, passedOverRemark(report)] },
    cue: { name: "differs", words: t("gridSolver.differs"), cells },
  };
}

function none(report: GridReport, allowEqualLines: () => void): Findings {
  const { puzzle, mends = [], solvableWithEqualLines } = report;
  const cells = mends.map((square) => square - 1);
  const body = [
    mendFor(cells, puzzle.size),
    passedOverRemark(report),
    t(puzzle.allowEqualLines ? "gridSolver.assumesEqual" : "gridSolver.assumesDistinct"),
    solvableWithEqualLines && t("gridSolver.onlyWithEqual"),
    solvableWithEqualLines &&
      h("div", { class: "ways" }, button(t("gridSolver.allowEqual"), allowEqualLines)),
  ];
  return {
    verdict: { tone: "wrong", title: t("solver.none"), body },
    cue: { name: "suspect", words: t("gridSolver.suspect"), cells },
  };
}

function mendFor(cells: number[], size: number): string {
  if (cells.length === 0) return t("gridSolver.noMend");
  const squares = cells.map((cell) => t("square.place", placeOf(cell, size))).join(t("list.separator"));
  const count = cells.length;
  return t(count > mostNamed ? "gridSolver.mendsMany" : "gridSolver.mends", { count, squares });
}
