import { t } from "../shared/words";
import { spelt } from "./rules";

/** The answer boxes. An empty one holds "". */
export interface Entry {
  boxes: readonly string[];
  selected: number;
}

export const blank: Entry = { boxes: ["", "", ""], selected: 0 };

/** Writes in the selected box, then moves to the next empty one, or else just to the next. */
export function write(entry: Entry, digit: string): Entry {
  const boxes = entry.boxes.map((old, i) => (i === entry.selected ? digit : old));
  const empty = [boxes.indexOf("", entry.selected), boxes.indexOf("")].find((i) => i >= 0);
  return select({ ...entry, boxes }, empty ?? entry.selected + 1);
}

/** Empties the selected box, or if it is empty already, the nearest filled one before it. */
export function erase(entry: Entry): Entry {
  const filled = entry.boxes.findLastIndex((digit, i) => digit !== "" && i <= entry.selected);
  if (filled < 0) return entry;
  return { boxes: entry.boxes.map((digit, i) => (i === filled ? "" : digit)), selected: filled };
}

export function select(entry: Entry, box: number): Entry {
  return { ...entry, selected: Math.min(Math.max(box, 0), entry.boxes.length - 1) };
}

export interface Objection {
  text: string;
  /** Where the player would put it right. */
  box: number;
}

/** Why the entry is not worth sending, if it is not. None of these costs a guess. */
export function objection({ boxes }: Entry, tried: string[]): Objection | undefined {
  const code = boxes.join("");
  const repeat = boxes.findIndex((digit, box) => boxes.indexOf(digit) < box);
  if (boxes.includes("")) return { text: t("entry.incomplete"), box: boxes.indexOf("") };
  if (repeat >= 0) return { text: t("entry.repeatedDigit"), box: repeat };
  if (tried.includes(code)) return { text: t("entry.repeatedCode", { code: spelt(code) }), box: 0 };
  return undefined;
}
