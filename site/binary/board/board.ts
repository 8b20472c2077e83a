// The state of one grid being solved, and every change that can be made to it. No DOM, clock or storage.

export type Digit = "0" | "1";

/** What a square holds: nothing, a digit, or a 0 ("o") or 1 ("i") that a hint wrote. */
export type Mark = "." | Digit | "o" | "i";

/** One step of history. Restart and a return to the bookmark change many squares at once. */
export type Edit = readonly (readonly [cell: number, before: Mark, after: Mark])[];

export interface Board {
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
}

export const historyLimit = 1000;

export function newBoard(givens: string): Board {
  const selected = Math.max(0, givens.indexOf("."));
  return { givens, marks: givens, selected, past: [], future: [], flagged: [], bookmark: null };
}

/** The board's digits, whoever wrote them. */
export function gridOf(board: Board): string {
  return board.marks.replaceAll("o", "0").replaceAll("i", "1");
}

export function isGiven(board: Board, cell: number): boolean {
  return board.givens[cell] !== ".";
}

export function isHinted(board: Board, cell: number): boolean {
  return board.marks[cell] === "o" || board.marks[cell] === "i";
}

/** The squares in which two grids of one size differ. */
export function differences(one: string, other: string): number[] {
  return [...one].flatMap((mark, cell) => (mark === other[cell] ? [] : [cell]));
}

/** Puts a mark in a square. A given stays as it is. */
export function put(board: Board, cell: number, mark: Mark): Board {
  if (isGiven(board, cell)) return board;
  return rewrite(board, board.marks.slice(0, cell) + mark + board.marks.slice(cell + 1));
}

/** Replaces the marks as one step of history, and drops what was undone. */
export function rewrite(board: Board, marks: string): Board {
  const edit: Edit = differences(board.marks, marks).map((cell) => [
    cell,
    board.marks[cell] as Mark,
    marks[cell] as Mark,
  ]);
  if (edit.length === 0) return board;
  return { ...replay(board, edit, "after"), past: [...board.past, edit].slice(-historyLimit), future: [] };
}

export function undo(board: Board): Board {
  const edit = board.past.at(-1);
  if (!edit) return board;
  return { ...replay(board, edit, "before"), past: board.past.slice(0, -1), future: [...board.future, edit] };
}

export function redo(board: Board): Board {
  const edit = board.future.at(-1);
  if (!edit) return board;
  return { ...replay(board, edit, "after"), past: [...board.past, edit], future: board.future.slice(0, -1) };
}

function replay(board: Board, edit: Edit, side: "before" | "after"): Board {
  const marks = [...board.marks];
  for (const [cell, before, after] of edit) marks[cell] = side === "before" ? before : after;
  const cells = edit.map(([cell]) => cell);
  return {
    ...board,
    marks: marks.join(""),
    // Following a single change shows the player what Undo, Redo or a hint has just done.
    selected: (cells.length === 1 ? cells[0] : undefined) ?? board.selected,
    flagged: board.flagged.filter((cell) => !cells.includes(cell)),
  };
}
