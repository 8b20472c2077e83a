// Checks that stored or loaded data really is a board. Whatever passes can be played without a fault.

import type { Board, Edit } from "./board";

export type Unchecked<T> = { readonly [Key in keyof T]?: unknown } | null | undefined;

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function isListOf<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.every(isItem);
}

/** An even square, from 4×4 to 14×14, in the one-string form. */
export function isGrid(value: unknown): value is string {
  if (typeof value !== "string" || !/^[01.]{16,196}$/.test(value)) return false;
  return Math.sqrt(value.length) % 2 === 0;
}

export function isBoard(value: unknown): value is Board {
  const board = value as Unchecked<Board>;
  const givens = board?.givens;
  if (!board || !isGrid(givens)) return false;

  const isOpen = (cell: unknown): cell is number => isCount(cell) && givens[cell] === ".";
  const isMark = (mark: unknown) => typeof mark === "string" && /^[01.oi]$/.test(mark);
  const keepsGivens = (marks: unknown) =>
    typeof marks === "string" &&
    marks.length === givens.length &&
    [...marks].every((mark, cell) => (isOpen(cell) ? isMark(mark) : mark === givens[cell]));
  const isChange = (change: unknown): change is Edit[number] =>
    Array.isArray(change) && isOpen(change[0]) && isMark(change[1]) && isMark(change[2]);
  const isEdit = (edit: unknown): edit is Edit => isListOf(edit, isChange);

  return (
    keepsGivens(board.marks) &&
    (board.bookmark === null || keepsGivens(board.bookmark)) &&
    isCount(board.selected) &&
    board.selected < givens.length &&
    isListOf(board.past, isEdit) &&
    isListOf(board.future, isEdit) &&
    isListOf(board.flagged, isOpen)
  );
}
