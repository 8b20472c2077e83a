// The Stars panel, and the banner of a win.

import { openDialog } from "../../shared/dialog";
import { button, byId, fill, h } from "../../shared/dom";
import { formatDuration } from "../../shared/time";
import { t } from "../../shared/words";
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
  return t("stars.news", { names: earned.map((star) => star.name).join(", "), count: earned.length });
}

/** `fileControls` is given a way to draw the panel again. */
export function openStars(progress: () => Progress, fileControls: (redraw: () => void) => Node): void {
  const summary = h("p", { class: "soft" });
  const list = h("ul", { class: "stars" });
  const redraw = () => {
    const now = progress();
    fill(summary, t("stars.summary", { held: starsHeld(now), all: stars.length, count: now.wins.length }));
    fill(list, ...stars.map((star) => starRow(star, now)));
  };
  redraw();
  openDialog(t("free.stars"), summary, list, fileControls(redraw));
}

function starRow(star: Star, progress: Progress): HTMLElement {
  const earned = progress.stars.includes(star.id);
  const towards =
    star.goal > 1
      ? t("stars.towards", { count: Math.min(star.count(progress), star.goal), goal: star.goal })
      : t("note.notYet");
  return h(
    "li",
    { class: earned && "earned" },
    starIcon(),
    h("span", {}, h("b", {}, star.name), " ", h("small", {}, star.task)),
    " ",
    h("small", {}, earned ? t("stars.earned") : towards),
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
