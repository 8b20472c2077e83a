// What a player can do to a board, and what the page says about it.

import { nextHint } from "../engine/hint";
import { isSolved, sizeOf } from "../engine/rules";
import { solutions } from "../engine/solve";
import { type Board, type Digit, differences, gridOf, isGiven, put, redo, rewrite, undo } from "./board";

export type Command =
  | Digit
  | "erase"
  | "step"
  | "up"
  | "down"
  | "left"
  | "right"
  | "undo"
  | "redo"
  | "hint"
  | "check"
  | "restart"
  | "bookmark"
  | "return";

/** A command, or the number of a square to select. */
export type Move = Command | number;

export interface Note {
  readonly title?: string;
  readonly text: string;
  readonly tone?: "hint" | "wrong";
  /** True for the answer to Hint or Check entries. */
  readonly isHelp?: boolean;
  /** The squares that a hint rests on. */
  readonly restsOn?: readonly number[];
}

export interface Outcome {
  readonly board: Board;
  readonly note?: Note;
}

/** Whether a move draws on the solution, and so makes the attempt assisted. */
export function assists(board: Board, move: Move): boolean {
  return (move === "hint" || move === "check") && !isSolved(gridOf(board));
}

export function applyMove(board: Board, move: Move): Outcome {
  if (typeof move === "number") return { board: { ...board, selected: move } };
  switch (move) {
    case "0":
    case "1":
      return write(board, move);
    case "erase":
      return write(board, ".");
    case "step":
      return write(board, following(gridOf(board)[board.selected]));
    case "up":
      return shift(board, -1, 0);
    case "down":
      return shift(board, 1, 0);
    case "left":
      return shift(board, 0, -1);
    case "right":
      return shift(board, 0, 1);
    case "undo":
      return { board: undo(board) };
    case "redo":
      return { board: redo(board) };
    case "hint":
      return assists(board, move) ? hint(board) : { board };
    case "check":
      return assists(board, move) ? check(board) : { board };
    case "restart":
      return {
        board: { ...rewrite(board, board.givens), bookmark: null },
        note: { text: "The grid is empty again. Undo brings your entries back." },
      };
    case "bookmark":
      if (board.bookmark !== null) {
        return {
          board: { ...board, bookmark: null },
          note: { title: "Bookmark dropped", text: "Your entries stay, and are now in ink." },
        };
      }
      return {
        board: { ...board, bookmark: board.marks },
        note: { title: "Bookmark set", text: "Try your idea. What you write from here on is in pencil." },
      };
    case "return":
      if (board.bookmark === null) return { board };
      return {
        board: { ...rewrite(board, board.bookmark), bookmark: null },
        note: { text: "The grid is as it was at your bookmark." },
      };
  }
}

function following(digit: string | undefined): Digit | "." {
  if (digit === ".") return "0";
  return digit === "0" ? "1" : ".";
}

function write(board: Board, digit: Digit | "."): Outcome {
  if (isGiven(board, board.selected)) {
    return { board, note: { text: "That digit is a given, so it cannot be changed." } };
  }
  // Writing over a hint's digit with the same digit does not make it the player's own.
  if (gridOf(board)[board.selected] === digit) return { board };
  return { board: put(board, board.selected, digit) };
}

function shift(board: Board, down: number, across: number): Outcome {
  const size = sizeOf(board.givens);
  const within = (index: number) => Math.min(size - 1, Math.max(0, index));
  const row = within(Math.floor(board.selected / size) + down);
  const column = within((board.selected % size) + across);
  return { board: { ...board, selected: row * size + column } };
}

let lastSolved = { givens: "", solution: "" };

/** The solution of a puzzle, or "" if it has none. A pasted one can need a search, so the last is kept. */
function solutionOf(givens: string): string {
  if (lastSolved.givens !== givens) lastSolved = { givens, solution: solutions(givens, 1)[0] ?? "" };
  return lastSolved.solution;
}

export function wrongEntries(board: Board): number[] {
  const grid = gridOf(board);
  return differences(grid, solutionOf(board.givens)).filter(
    (cell) => grid[cell] !== "." && !isGiven(board, cell),
  );
}

function hint(board: Board): Outcome {
  const found = wrongEntries(board).length === 0 && nextHint(gridOf(board), solutionOf(board.givens));
  if (!found) {
    const text =
      "Your entries rule out the solution. Go back with Undo, or find the slip with Check entries.";
    return { board, note: { title: "No hint from here", text, tone: "wrong", isHelp: true } };
  }
  return {
    board: put(board, found.cell, found.digit === "0" ? "o" : "i"),
    note: { title: found.title, text: found.text, tone: "hint", isHelp: true, restsOn: found.restsOn },
  };
}

function check(board: Board): Outcome {
  const flagged = wrongEntries(board);
  return { board: { ...board, flagged }, note: { ...verdict(board, flagged), isHelp: true } };
}

function verdict(board: Board, wrong: readonly number[]): Note {
  if (wrong.length === 0) return { title: "All correct so far", text: "Every entry matches the solution." };
  const named = wrong.slice(0, 3).map((cell) => placeOf(cell, sizeOf(board.givens)));
  const rest = wrong.length - named.length;
  return {
    title: wrong.length === 1 ? "1 entry is wrong" : `${wrong.length} entries are wrong`,
    text: `Crossed out: ${named.join("; ")}${rest > 0 ? `; and ${rest} more` : ""}.`,
    tone: "wrong",
  };
}

/** Names a square as a player counts: "row 2, column 5". */
export function placeOf(cell: number, size: number): string {
  return `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
}
