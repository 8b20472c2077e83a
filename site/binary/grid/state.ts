// The state of one grid being solved, and every change that can be made to it. No DOM, clock or storage.

import { isSolved } from "../engine/rules";

export type Digit = "0" | "1";

/** What a square holds: nothing, a digit, or a 0 ("o") or 1 ("i") that a hint wrote. */
export type Mark = "." | Digit | "o" | "i";

/** One step of history. Restart and a return to the bookmark change many squares at once. */
export type Edit = readonly (readonly [cell: number, before: Mark, after: Mark])[];

export interface GridState {
  readonly givens: string;
  /** One Mark for each square, row after row, givens included. */
  readonly marks: string;
  readonly selected: number;
  readonly past: readonly Edit[];
  readonly future: readonly Edit[];
  /** The entries that the last check found wrong and that have not changed since. */
  readonly flagged: readonly number[];
  /** The marks to come back to after a what-if. */
  readonly bookmark: string | null;
  /** True for a puzzle from elsewhere whose rows or columns may be equal. */
  readonly equalLines?: boolean;
}

export const historyLimit = 1000;

export function newState(givens: string): GridState {
  const selected = Math.max(0, givens.indexOf("."));
  return { givens, marks: givens, selected, past: [], future: [], flagged: [], bookmark: null };
}

/** The grid's digits, whoever wrote them. */
export function gridOf(state: GridState): string {
  return state.marks.replaceAll("o", "0").replaceAll("i", "1");
}

export function isDone(state: GridState): boolean {
  return isSolved(gridOf(state), state.equalLines);
}

export function isGiven(state: GridState, cell: number): boolean {
  return state.givens[cell] !== ".";
}

export function isHinted(state: GridState, cell: number): boolean {
  return state.marks[cell] === "o" || state.marks[cell] === "i";
}

/** The squares in which two grids of one size differ. */
export function differences(one: string, other: string): number[] {
  return [...one].flatMap((mark, cell) => (mark === other[cell] ? [] : [cell]));
}

/** Puts a mark in a square. A given stays as it is. */
export function put(state: GridState, cell: number, mark: Mark): GridState {
  if (isGiven(state, cell)) return state;
  return rewrite(state, state.marks.slice(0, cell) + mark + state.marks.slice(cell + 1));
}

/** Replaces the marks as one step of history, and drops what was undone. */
export function rewrite(state: GridState, marks: string): GridState {
  const edit: Edit = differences(state.marks, marks).map((cell) => [
    cell,
    state.marks[cell] as Mark,
    marks[cell] as Mark,
  ]);
  if (edit.length === 0) return state;
  return { ...replay(state, edit, "after"), past: [...state.past, edit].slice(-historyLimit), future: [] };
}

export function undo(state: GridState): GridState {
  const edit = state.past.at(-1);
  if (!edit) return state;
  return { ...replay(state, edit, "before"), past: state.past.slice(0, -1), future: [...state.future, edit] };
}

export function redo(state: GridState): GridState {
  const edit = state.future.at(-1);
  if (!edit) return state;
  return { ...replay(state, edit, "after"), past: [...state.past, edit], future: state.future.slice(0, -1) };
}

function replay(state: GridState, edit: Edit, side: "before" | "after"): GridState {
  const marks = [...state.marks];
  for (const [cell, before, after] of edit) marks[cell] = side === "before" ? before : after;
  const cells = edit.map(([cell]) => cell);
  return {
    ...state,
    marks: marks.join(""),
    // Following a single change shows the player what Undo, Redo or a hint has just done.
    selected: (cells.length === 1 ? cells[0] : undefined) ?? state.selected,
    flagged: state.flagged.filter((cell) => !cells.includes(cell)),
  };
}
