import { type Draft, draftName, draftsOf } from "../../shared/daily/drafts";
import { namesOfSaves, saved } from "../../shared/storage";
import type { Board } from "../board/board";
import { isBoard, type Unchecked } from "../board/saved";

export const drafts = draftsOf<Draft & { board: Board }>("binary", (draft) => isBoard(draft.board));

/** The first release kept one draft for each date, without end. Oldest first, so that the latest stay. */
export function adoptDatedDrafts(): void {
  for (const name of namesOfSaves("daily.binary.").sort()) {
    const date = /\.([\d-]{10})$/.exec(name)?.[1];
    if (!date) continue;
    const dated = saved(name, 1, (data) => {
      const { startedAt, board } = data as NonNullable<Unchecked<{ startedAt: string; board: Board }>>;
      return typeof startedAt === "string" && isBoard(board)
        ? { run: draftName({ date, startedAt }), board }
        : undefined;
    });
    const draft = dated.load();
    if (draft && drafts.save(draft)) dated.clear();
  }
}
