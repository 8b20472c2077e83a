import { startDaily } from "../shared/daily/start";
import { byId } from "../shared/dom";
import { createBoard } from "./board";
import { hasPlayed } from "./newcomer";
import type { Puzzle } from "./rules";

byId("offer").hidden = hasPlayed.load() === true;

startDaily<Puzzle>({
  id: "code",
  createBoard(root, run, controls) {
    hasPlayed.save(true);
    return createBoard(root, run, controls);
  },
  later: () => import("./later"),
});
