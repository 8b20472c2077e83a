import { openDialog } from "../../shared/dialog";
import { fill, h } from "../../shared/dom";
import { t } from "../../shared/words";
import type { Progress } from "./progress";
import { starIcon, starsHeld } from "./star-views";
import { type Star, stars } from "./stars";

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
