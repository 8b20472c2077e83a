import { type Draft, draftsOf } from "../shared/daily/drafts";
import { blank } from "./entry";
import type { Marks } from "./marks";

interface CodeDraft extends Draft {
  boxes: readonly string[];
  /** The first release did not keep it. */
  selected?: number;
  marks: Marks;
}

export const drafts = draftsOf<CodeDraft>(
  "code",
  ({ boxes, selected = 0, marks }) =>
    boxes.length === blank.boxes.length &&
    boxes.map((digit) => typeof digit === "string" && /^\d?$/.test(digit)).every(Boolean) &&
    Number.isInteger(selected) &&
    Object.values(marks).every((mark) => mark === "crossed" || mark === "ringed"),
);
