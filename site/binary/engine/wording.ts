import { capitalised } from "../../shared/words";
import type { Digit, Line } from "./line";

const numberWords =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen".split(" ");

/** Counts are spelt out, so that they never read as one of the puzzle's digits. */
export const spelt = (count: number): string => numberWords[count] ?? String(count);

export const countOf = (count: number, digit: Digit): string =>
  `${spelt(count)} ${digit}${count === 1 ? "" : "s"}`;

export const list = (items: (string | number)[], conjunction: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : `${items[0]}`;

/** "Row 3", to begin a sentence. */
export const lineName = (line: Line): string => `${capitalised(line.kind)} ${line.index + 1}`;

const crossingKind = (line: Line): string => (line.kind === "row" ? "column" : "row");

export function nameLines(kind: string, indexes: number[], conjunction: "and" | "or"): string {
  const numbers = indexes.map((index) => index + 1);
  return `${kind}${numbers.length > 1 && conjunction === "and" ? "s" : ""} ${list(numbers, conjunction)}`;
}

export const namePlaces = (line: Line, places: number[]): string =>
  nameLines(crossingKind(line), places, "and");

/** Names stretches of three places by where they start: "columns 2–4 and 6–8". */
export function nameThrees(line: Line, starts: number[]): string {
  const stretches = starts.map((start) => `${start + 1}–${start + 3}`);
  return `${crossingKind(line)}s ${list(stretches, "and")}`;
}

export function nameSquare(line: Line, place: number): string {
  const [row, column] = line.kind === "row" ? [line.index, place] : [place, line.index];
  return `row ${row + 1}, column ${column + 1}`;
}
