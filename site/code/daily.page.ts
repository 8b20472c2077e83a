import { startDaily } from "../shared/daily/start";
import { byId } from "../shared/dom";
import { hasPlayed } from "./newcomer";
import { createPlayArea } from "./play-area";
import type { Puzzle } from "./rules";

byId("offer").hidden = hasPlayed.load() === true;

startDaily<Puzzle>({
  id: "code",
  createPlayArea(root, run, controls) {
    hasPlayed.save(true);
    return createPlayArea(root, run, controls);
  },
  loadRest: () => import("./on-demand"),
});
