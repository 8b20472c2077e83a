import { type Draft, draftName, draftsOf } from "../../shared/daily/drafts";
import { namesOfSaves, saved } from "../../shared/storage";
import { isGridState, type Unchecked } from "../grid/saved";
import type { GridState } from "../grid/state";

/** Every save has the grid under the name `board`. */
export const drafts = draftsOf<Draft & { board: GridState }>("binary", (draft) => isGridState(draft.board));

/** The first release kept one draft for each date, without end. Oldest first, so that the latest stay. */
export function adoptDatedDrafts(): void {
  for (const name of namesOfSaves("daily.binary.").sort()) {
    const date = /\.([\d-]{10})$/.exec(name)?.[1];
    if (!date) continue;
    const dated = saved(name, 1, (data) => {
      const { startedAt, board } = data as NonNullable<Unchecked<{ startedAt: string; board: GridState }>>;
      return typeof startedAt === "string" && isGridState(board)
        ? { run: draftName({ date, startedAt }), board }
        : undefined;
    });
    const draft = dated.load();
    if (draft && drafts.save(draft)) dated.clear();
  }
}
