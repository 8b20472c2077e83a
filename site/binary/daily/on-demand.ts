// What the daily page loads on demand.

import { endingFor } from "../../shared/daily/ending";
import { h } from "../../shared/dom";
import { t } from "../../shared/words";
import { GridView, givenCells } from "../grid/grid-view";
import { reviewGrid } from "./review";

export * from "../../shared/daily/rest";

export const ending = endingFor({
  review: reviewGrid,
  // Laid out as in play, so that the grid stays where it was.
  solved({ puzzle, guesses }, strip) {
    const host = h("div", { class: "grid" });
    new GridView(host).draw({ grid: guesses.at(-1) ?? "", cues: { given: givenCells(puzzle.givens) } });
    return h(
      "div",
      {},
      h("div", { class: "play-area solved" }, h("div", { class: "play-grid" }, host)),
      strip,
    );
  },
  another: { page: "/binary/", label: t("gridPage.another") },
});
