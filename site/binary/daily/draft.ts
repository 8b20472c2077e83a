import type { BegunRun } from "../../shared/daily/run";
import { type Saved, saved } from "../../shared/storage";
import type { Board } from "../board/board";
import { isBoard, type Unchecked } from "../board/saved";
import type { Puzzle } from "./puzzle";

interface Draft {
  /** Tells this run from an earlier player's in the same browser, whose hints must not carry over. */
  startedAt: string;
  board: Board;
}

function isDraft(data: unknown): data is Draft {
  const draft = data as Unchecked<Draft>;
  return typeof draft?.startedAt === "string" && isBoard(draft.board);
}

/** The grid that this browser keeps for one run. */
export function draftOf({ date, startedAt, puzzle }: BegunRun<Puzzle>): Saved<Board> {
  const store = saved(`daily.binary.${date}`, 1, (data) => (isDraft(data) ? data : undefined));
  return {
    ...store,
    load() {
      const draft = store.load();
      return draft?.startedAt === startedAt && draft.board.givens === puzzle.givens ? draft.board : undefined;
    },
    save: (board) => store.save({ startedAt, board }),
  };
}
