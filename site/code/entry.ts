import { spelt } from "./rules";

/** The three answer boxes. An empty one holds "". */
export interface Entry {
  boxes: readonly string[];
  selected: number;
}

export const blank: Entry = { boxes: ["", "", ""], selected: 0 };

/** Writes in the selected box, then moves to the next empty one, if there is one. */
export function write(entry: Entry, digit: string): Entry {
  const boxes = entry.boxes.map((old, i) => (i === entry.selected ? digit : old));
  const empty = [boxes.indexOf("", entry.selected), boxes.indexOf("")].find((i) => i >= 0);
  return { boxes, selected: empty ?? entry.selected };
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

/** Why the entry is not worth sending, if it is not. None of these costs a guess. */
export function objection({ boxes }: Entry, tried: string[]): string | undefined {
  const code = boxes.join("");
  if (boxes.includes("")) return "Fill all three boxes first.";
  if (new Set(boxes).size < boxes.length) return "The three digits are all different. That cost no guess.";
  if (tried.includes(code)) return `You have already tried ${spelt(code)}. That cost no guess.`;
  return undefined;
}
