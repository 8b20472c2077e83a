// The Stars panel, and the banner of a win.

import { openDialog } from "../../shared/dialog";
import { button, byId, fill, h } from "../../shared/dom";
import { formatDuration } from "../../shared/time";
import { count } from "../../shared/words";
import { sizeOf } from "../engine/rules";
import type { Attempt, Report } from "./attempt";
import { keyOf, type Progress } from "./progress";
import { type Star, stars } from "./stars";

/** The same star as on the button that opens the panel. */
function starIcon(): Node | undefined {
  return byId("stars").querySelector("svg")?.cloneNode(true);
}

export function starsHeld(progress: Progress): number {
  return stars.filter((star) => progress.stars.includes(star.id)).length;
}

export function starNews(earned: readonly Star[]): string {
  return `${earned.length === 1 ? "Star" : "Stars"} earned: ${earned.map((star) => star.name).join(", ")}.`;
}

/** `fileControls` is given a way to draw the panel again. */
export function openStars(progress: () => Progress, fileControls: (redraw: () => void) => Node): void {
  const summary = h("p", { class: "soft" });
  const list = h("ul", { class: "stars" });
  const redraw = () => {
    const now = progress();
    fill(summary, `${starsHeld(now)} of ${stars.length} earned · ${count(now.wins.length, "puzzle")} won`);
    fill(list, ...stars.map((star) => starRow(star, now)));
  };
  redraw();
  openDialog("Stars", summary, list, fileControls(redraw));
}

function starRow(star: Star, progress: Progress): HTMLElement {
  const earned = progress.stars.includes(star.id);
  const towards = star.goal > 1 ? `${Math.min(star.count(progress), star.goal)} of ${star.goal}` : "Not yet";
  return h(
    "li",
    { class: earned && "earned" },
    starIcon(),
    h("span", {}, h("b", {}, star.name), " ", h("small", {}, star.task)),
    " ",
    h("small", {}, earned ? "Earned" : towards),
  );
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
        `Solved in ${formatDuration(attempt.elapsedMs)}`,
        h("span", { class: "sparks" }, ...sparks),
      ),
      " ",
      winRemark(attempt, progress, report),
    ),
    button("Next puzzle", onNext, { class: "button primary" }),
  );
}

function winRemark(attempt: Attempt, progress: Progress, report: Report | undefined): string {
  if (attempt.grade === null) return "A pasted grid earns no stars.";
  if (report && !report.won) return "This win is already counted.";
  if (report?.earned.length) return starNews(report.earned);
  if (attempt.assisted) return `With help. That makes ${count(progress.wins.length, "win")}.`;
  const best = progress.bestMs[keyOf({ size: sizeOf(attempt.board.givens), grade: attempt.grade })];
  if (best === undefined || best === attempt.elapsedMs) return "Your best at this size and grade.";
  return `With no help. Your best is ${formatDuration(best)}.`;
}
