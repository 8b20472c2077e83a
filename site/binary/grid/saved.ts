// Checks that stored or loaded data really is a grid. Whatever passes can be played without a fault.

import type { Edit, GridState } from "./state";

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

export function isGridState(value: unknown): value is GridState {
  const state = value as Unchecked<GridState>;
  const givens = state?.givens;
  if (!state || !isGrid(givens)) return false;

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
    keepsGivens(state.marks) &&
    (state.bookmark === null || keepsGivens(state.bookmark)) &&
    typeof (state.equalLines ?? false) === "boolean" &&
    isCount(state.selected) &&
    state.selected < givens.length &&
    isListOf(state.past, isEdit) &&
    isListOf(state.future, isEdit) &&
    isListOf(state.flagged, isOpen)
  );
}
