// What the daily page loads on demand.

import { endingFor } from "../../shared/daily/ending";
import type { Ending } from "../../shared/daily/game";
import { byId } from "../../shared/dom";
import type { Puzzle } from "./puzzle";
import { reviewGrid } from "./review";

export * from "../../shared/panels";

const shared = endingFor(reviewGrid);

export const ending: Ending<Puzzle> = {
  ...shared,
  show(...result) {
    shared.show(...result);
    // The leaderboard takes the place of the notes, and so of their link to free play.
    byId("stage").after(byId<HTMLTemplateElement>("afterwards").content);
  },
};
