// News of stars, and the banner of a win.

import { button, byId, h } from "../../shared/dom";
import { formatDuration } from "../../shared/time";
import { t } from "../../shared/words";
import { sizeOf } from "../engine/rules";
import type { Attempt, Report } from "./attempt";
import { keyOf, type Progress } from "./progress";
import { type Star, stars } from "./stars";

/** The same star as on the button that opens the panel. */
export function starIcon(): Node | undefined {
  return byId("stars").querySelector("svg")?.cloneNode(true);
}

export function starsHeld(progress: Progress): number {
  return stars.filter((star) => progress.stars.includes(star.id)).length;
}

export function starNews(earned: readonly Star[]): string {
  return t("stars.news", { names: earned.map((star) => star.name).join(", "), count: earned.length });
}

/** `report` is the move that finished the grid, if that was just now. */
export function winBanner(
  attempt: Attempt,
  progress: Progress,
  report: Report | undefined,
  onNext: () => void,
) {
  const sparks = Array.from({ length: 3 }, starIcon);
  return h(
    "div",
    { class: report?.won ? "win fresh" : "win" },
    h(
      "p",
      {},
      h(
        "strong",
        {},
        t("win.solvedIn", { time: formatDuration(attempt.elapsedMs) }),
        h("span", { class: "sparks" }, ...sparks),
      ),
      " ",
      winRemark(attempt, progress, report),
    ),
    button(t("win.next"), onNext, { class: "button primary" }),
  );
}

function winRemark(attempt: Attempt, progress: Progress, report: Report | undefined): string {
  if (attempt.grade === null) return t("win.pasted");
  if (report && !report.won) return t("win.counted");
  if (report?.earned.length) return starNews(report.earned);
  if (attempt.assisted) return t("win.assisted", { count: progress.wins.length });
  const best = progress.bestMs[keyOf({ size: sizeOf(attempt.board.givens), grade: attempt.grade })];
  if (best === undefined || best === attempt.elapsedMs) return t("win.best");
  return t("win.unassisted", { best: formatDuration(best) });
}
