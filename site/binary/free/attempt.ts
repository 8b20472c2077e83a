// One go at one free-play puzzle, and what each move in it adds to the player's progress.

import type { Grade } from "../../shared/grades";
import { lines, sizeOf } from "../engine/rules";
import { applyMove, assists, type Move, type Note } from "../grid/moves";
import { type GridState, gridOf, isDone, newState } from "../grid/state";
import { keyOf, mergeProgress, type Progress } from "./progress";
import { type Star, starsEarned } from "./stars";

export interface Attempt {
  readonly id: string;
  /** Null for a grid from elsewhere, which earns nothing. */
  readonly grade: Grade | null;
  /** Saves and files have it under this name. */
  readonly board: GridState;
  readonly elapsedMs: number;
  readonly paused: boolean;
  readonly assisted: boolean;
  readonly won: boolean;
}

/** What the page should tell the player about a move. */
export interface Report {
  readonly note?: Note;
  readonly earned: readonly Star[];
  /** True for the one move that wins the attempt. */
  readonly won: boolean;
}

export function newAttempt(id: string, givens: string, grade: Grade | null): Attempt {
  return { id, grade, board: newState(givens), elapsedMs: 0, paused: false, assisted: false, won: false };
}

export function isFinished(attempt: Attempt): boolean {
  return isDone(attempt.board);
}

/** Whether replacing the attempt would lose work. A pasted grid was work to bring here. */
export function isUnderWay(attempt: Attempt): boolean {
  const { past, future } = attempt.board;
  return (attempt.grade === null || past.length + future.length > 0) && !isFinished(attempt);
}

/** Takes another copy in place of this one. No copy of an attempt can clear its assistance or its win. */
export function adopt(current: Attempt | undefined, other: Attempt): Attempt {
  if (current?.id !== other.id) return other;
  return { ...other, assisted: current.assisted || other.assisted, won: current.won || other.won };
}

export function play(
  before: Attempt,
  progress: Progress,
  move: Move,
): { attempt: Attempt; progress: Progress; report: Report } {
  if (before.paused) return { attempt: before, progress, report: { earned: [], won: false } };
  const { state, note } = applyMove(before.board, move);
  const solved = isDone(state);
  const won = solved && !before.won && !progress.wins.includes(before.id);
  const assisted = before.assisted || assists(before.board, move);
  const attempt = { ...before, board: state, assisted, won: before.won || solved };
  if (attempt.grade === null) return { attempt, progress, report: { note, earned: [], won } };

  const size = sizeOf(state.givens);
  const counted = mergeProgress(progress, {
    digits: progress.digits + (wroteDigit(before.board, state, move) ? 1 : 0),
    wins: won ? [attempt.id] : [],
    bestMs: won && !assisted ? { [keyOf({ size, grade: attempt.grade })]: attempt.elapsedMs } : {},
  });
  const earned = starsEarned(counted, {
    balancedLine: hasBalancedLine(state),
    win: won ? { size, assisted } : undefined,
  });
  return {
    attempt,
    progress: mergeProgress(counted, { stars: earned.map((star) => star.id) }),
    report: { note, earned, won },
  };
}

function wroteDigit(before: GridState, after: GridState, move: Move): boolean {
  const byHand = move === "0" || move === "1" || move === "step";
  return byHand && after.marks !== before.marks && after.marks[after.selected] !== ".";
}

/** A line that the givens alone complete does not count. */
function hasBalancedLine(state: GridState): boolean {
  const grid = gridOf(state);
  const count = (line: number[], digit: string) => line.filter((cell) => grid[cell] === digit).length;
  return lines(sizeOf(grid)).some(
    (line) =>
      line.some((cell) => state.givens[cell] === ".") &&
      count(line, "0") === line.length / 2 &&
      count(line, "1") === line.length / 2,
  );
}
