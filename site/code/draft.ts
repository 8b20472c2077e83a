import { saved } from "../shared/storage";
import { blank } from "./entry";
import type { Marks } from "./marks";

/** What the player has pencilled in on one run. */
export interface Draft {
  /** The run's date and start, which tell it from another player's run in this browser. */
  run: string;
  boxes: readonly string[];
  marks: Marks;
}

const mostKept = 20;

function isDraft(draft: Draft): boolean {
  return (
    typeof draft.run === "string" &&
    draft.boxes.length === blank.boxes.length &&
    draft.boxes.map((digit) => typeof digit === "string" && /^\d?$/.test(digit)).every(Boolean) &&
    Object.values(draft.marks).every((mark) => mark === "crossed" || mark === "ringed")
  );
}

const store = saved("daily.code", 1, (data) =>
  Array.isArray(data) && data.every(isDraft) ? (data as Draft[]) : undefined,
);

export const draftKey = store.key;

export function loadDraft(run: string): Draft {
  return store.load()?.find((draft) => draft.run === run) ?? { run, boxes: blank.boxes, marks: {} };
}

export function saveDraft(draft: Draft): void {
  const others = store.load()?.filter((other) => other.run !== draft.run) ?? [];
  store.save([draft, ...others].slice(0, mostKept));
}
