// Plays a grid from elsewhere.

import { ApiError } from "../../shared/api";
import { openPaste } from "../../shared/solver/paste";
import { passedOverRemark, type Report } from "../../shared/solver/report";
import { t } from "../../shared/words";
import type { Puzzle } from "../daily/puzzle";
import { isSolved } from "../engine/rules";
import { whyNotPlayable } from "./playable";

/** `onGrid` says whether it took the grid. If not, the dialog stays, and so does the text. */
export function pasteGrid(onGrid: (givens: string, remark?: string) => Promise<boolean>): void {
  openPaste<Puzzle>({
    game: "binary",
    title: t("free.paste"),
    advice: t("paste.advice"),
    example: "..1..0\n0..0..\n…",
    label: t("paste.play"),
    take(report) {
      const { givens } = report.puzzle;
      const problem = needsEqualLines(report) ? t("paste.equalLines") : whyNotPlayable(givens);
      if (problem) throw new ApiError("bad_puzzle", problem);
      return onGrid(givens, passedOverRemark(report));
    },
  });
}

function needsEqualLines({ solvableWithEqualLines, solutions }: Report<Puzzle>): boolean {
  return solvableWithEqualLines || (solutions.length === 1 && !solutions.every((grid) => isSolved(grid)));
}
