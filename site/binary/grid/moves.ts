// What a player can do to a grid, and what the page says about it.

import { t } from "../../shared/words";
import { nextHint } from "../engine/hint";
import { sizeOf } from "../engine/rules";
import { solutions } from "../engine/solve";
import {
  type Digit,
  differences,
  type GridState,
  gridOf,
  isDone,
  isGiven,
  put,
  redo,
  rewrite,
  undo,
} from "./state";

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
  readonly state: GridState;
  readonly note?: Note;
}

/** Whether a move draws on the solution, and so makes the attempt assisted. */
export function assists(state: GridState, move: Move): boolean {
  return (move === "hint" || move === "check") && !isDone(state);
}

export function applyMove(state: GridState, move: Move): Outcome {
  if (typeof move === "number") return { state: { ...state, selected: move } };
  switch (move) {
    case "0":
    case "1":
      return write(state, move);
    case "erase":
      return write(state, ".");
    case "step":
      return write(state, following(gridOf(state)[state.selected]));
    case "up":
      return shift(state, -1, 0);
    case "down":
      return shift(state, 1, 0);
    case "left":
      return shift(state, 0, -1);
    case "right":
      return shift(state, 0, 1);
    case "undo":
      return { state: undo(state) };
    case "redo":
      return { state: redo(state) };
    case "hint":
      return assists(state, move) ? hint(state) : { state };
    case "check":
      return assists(state, move) ? check(state) : { state };
    case "restart":
      return {
        state: { ...rewrite(state, state.givens), bookmark: null },
        note: { text: t("note.restarted") },
      };
    case "bookmark":
      if (state.bookmark !== null) {
        return {
          state: { ...state, bookmark: null },
          note: { title: t("note.bookmarkDropped"), text: t("note.inInk") },
        };
      }
      return {
        state: { ...state, bookmark: state.marks },
        note: { title: t("note.bookmarkSet"), text: t("note.inPencil") },
      };
    case "return":
      if (state.bookmark === null) return { state };
      return {
        state: { ...rewrite(state, state.bookmark), bookmark: null },
        note: { text: t("note.returned") },
      };
  }
}

function following(digit: string | undefined): Digit | "." {
  if (digit === ".") return "0";
  return digit === "0" ? "1" : ".";
}

function write(state: GridState, digit: Digit | "."): Outcome {
  if (isGiven(state, state.selected)) {
    return { state, note: { text: t("note.given") } };
  }
  // Writing over a hint's digit with the same digit does not make it the player's own.
  if (gridOf(state)[state.selected] === digit) return { state };
  return { state: put(state, state.selected, digit) };
}

function shift(state: GridState, down: number, across: number): Outcome {
  const size = sizeOf(state.givens);
  const within = (index: number) => Math.min(size - 1, Math.max(0, index));
  const row = within(Math.floor(state.selected / size) + down);
  const column = within((state.selected % size) + across);
  return { state: { ...state, selected: row * size + column } };
}

let lastSolved = { puzzle: "", solution: "" };

/** The solution of a puzzle, or "" if it has none. A pasted one can need a search, so the last is kept. */
function solutionOf({ givens, equalLines }: GridState): string {
  const puzzle = givens + equalLines;
  if (lastSolved.puzzle !== puzzle)
    lastSolved = { puzzle, solution: solutions(givens, 1, equalLines)[0] ?? "" };
  return lastSolved.solution;
}

export function wrongEntries(state: GridState): number[] {
  const grid = gridOf(state);
  return differences(grid, solutionOf(state)).filter((cell) => grid[cell] !== "." && !isGiven(state, cell));
}

function hint(state: GridState): Outcome {
  const found =
    wrongEntries(state).length === 0 && nextHint(gridOf(state), solutionOf(state), state.equalLines);
  if (!found) {
    const text = t("note.ruledOut");
    return { state, note: { title: t("note.noHint"), text, tone: "wrong", isHelp: true } };
  }
  return {
    state: put(state, found.cell, found.digit === "0" ? "o" : "i"),
    note: { title: found.title, text: found.text, tone: "hint", isHelp: true, restsOn: found.restsOn },
  };
}

function check(state: GridState): Outcome {
  const flagged = wrongEntries(state);
  return { state: { ...state, flagged }, note: { ...verdict(state, flagged), isHelp: true } };
}

function verdict(state: GridState, wrong: readonly number[]): Note {
  if (wrong.length === 0) return { title: t("note.allCorrect"), text: t("note.allMatch") };
  const named = wrong.slice(0, 3).map((cell) => t("square.place", placeOf(cell, sizeOf(state.givens))));
  const rest = wrong.length - named.length;
  return {
    title: t("note.wrong", { count: wrong.length }),
    text: t("note.crossedOut", { squares: named.join(t("list.separator")), count: rest }),
    tone: "wrong",
  };
}

/** Where a square is, as a player counts. */
export function placeOf(cell: number, size: number) {
  return { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 };
}
