// A link holds a puzzle whole after its "#", so it needs no storage, outlives the generator and reaches no server.

import { type Grade, grades } from "../shared/grades";
import { t } from "../shared/words";
import { type Clue, lengthOf, lengths } from "./rules";

export interface Link {
  clues: Clue[];
  grade?: Grade;
  /** A made puzzle's heading and message, as make/seal.ts writes them. */
  title?: string;
  sealed?: string;
}

const version = "1";

/** As many rows as the server will solve. */
export const mostRows = 30;

/** Each row is its digits and then its two counts: "68210-61401". */
export function writeRows(clues: readonly Clue[]): string {
  return clues.map(({ digits, rightPlace, wrongPlace }) => `${digits}${rightPlace}${wrongPlace}`).join("-");
}

/** Undefined unless the text is rows of one length, with counts that such rows can have. */
export function readRows(text: string): Clue[] | undefined {
  if (!/^\d{3,}(-\d{3,})*$/.test(text)) return undefined;
  const clues = text.split("-").map((row) => ({
    digits: row.slice(0, -2),
    rightPlace: Number(row.at(-2)),
    wrongPlace: Number(row.at(-1)),
  }));
  const length = lengthOf(clues);
  const isRow = (clue: Clue) => clue.digits.length === length && clue.rightPlace + clue.wrongPlace <= length;
  return lengths.includes(length) && clues.length <= mostRows && clues.every(isRow) ? clues : undefined;
}

/** Gives a fragment, with its "#". It ends in a sum, since a link that has lost its last rows would still read. */
export function writeLink({ clues, grade, title, sealed }: Link): string {
  const fields = Object.entries({ v: version, rows: writeRows(clues), grade, title, sealed });
  const body = fields.flatMap(([name, value]) => (value ? `${name}=${value}` : [])).join("&");
  return `#${body}&sum=${sumOf(body)}`;
}

/** Undefined if the fragment is no link to a puzzle. A `problem` is fit for a player. */
export function readLink(fragment: string): Link | { problem: string } | undefined {
  if (!/^#v(=|$)/.test(fragment)) return undefined;
  // What follows the sum is punctuation that a chat program took for part of the link.
  const [, body = "", sum] = /^#(.*)&sum=([0-9a-f]{6})/.exec(fragment) ?? [];
  if (sum !== sumOf(body)) return { problem: t("link.damaged") };
  const fields = Object.fromEntries(new URLSearchParams(body));
  if (fields.v !== version) return { problem: t("link.newer") };
  const clues = readRows(fields.rows ?? "");
  if (!clues) return { problem: t("link.damaged") };
  const grade = grades.find((grade) => grade === fields.grade);
  return { clues, grade, title: fields.title, sealed: fields.sealed };
}

/** The top 24 bits of FNV-1a, in hexadecimal. */
export function sumOf(text: string): string {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return (sum >>> 8).toString(16).padStart(6, "0");
}
