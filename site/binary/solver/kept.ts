import { saved } from "../../shared/storage";
import { isGridState, type Unchecked } from "../grid/saved";
import type { GridState } from "../grid/state";
import { type Entry, isEntry } from "./entry";

/** All that the solver's page keeps across a reload. */
export interface Kept {
  readonly entry: Entry;
  /** The puzzle that was last played, which the editor may since have left behind. */
  readonly game?: GridState;
  readonly isPlaying: boolean;
}

export const store = saved("binary.solver", 1, (data) => {
  const kept = data as Unchecked<Kept>;
  const isWhole =
    isEntry(kept?.entry) && (kept.game === undefined ? !kept.isPlaying : isGridState(kept.game));
  return isWhole ? (data as Kept) : undefined;
});
