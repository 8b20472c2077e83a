// One go at one free-play puzzle.

import { type Grade, grades } from "../../shared/grades";
import { saved } from "../../shared/storage";
import { readRows, writeRows } from "../link";
import { type Clue, lengthOf } from "../rules";
import { areNotes, blankNotes, isBlank, type Notes } from "../solo/notes";
import type { Step } from "../working";

export interface FreePuzzle {
  clues: Clue[];
  grade?: Grade;
  /** As the server worded it. A puzzle from a link has none at first. */
  working?: { locale: string; steps: Step[] };
}

export interface Attempt extends FreePuzzle {
  /** A puzzle from a link may have been seen before, so it sets no best time. */
  linked: boolean;
  notes: Notes;
  elapsedMs: number;
  paused: boolean;
  assisted: boolean;
  /** Set by the win. */
  result?: { isBest: boolean };
}

export function newAttempt(puzzle: FreePuzzle, linked: boolean): Attempt {
  const notes = blankNotes(lengthOf(puzzle.clues));
  return { ...puzzle, linked, notes, elapsedMs: 0, paused: false, assisted: false };
}

/** Whether replacing the attempt would lose work. */
export function isUnderWay(attempt: Attempt | undefined): boolean {
  return attempt !== undefined && !attempt.result && !isBlank(attempt.notes);
}

/** For what comes out of storage. It may throw on rubbish. */
export function isPuzzle({ clues, grade, working }: FreePuzzle): boolean {
  const isStep = ({ text, rows, facts }: Step) =>
    typeof text === "string" &&
    rows.every(Number.isInteger) &&
    facts.every(({ digit }) => Number.isInteger(digit));
  return (
    readRows(writeRows(clues)) !== undefined &&
    clues.every(({ digits }) => typeof digits === "string") &&
    (grade === undefined || grades.includes(grade)) &&
    (working?.steps.every(isStep) ?? true)
  );
}

export function savedAttempt(onSetAside: () => void) {
  function parse(data: unknown) {
    const attempt = data as Attempt;
    const isWhole =
      isPuzzle(attempt) && areNotes(attempt.notes, lengthOf(attempt.clues)) && attempt.elapsedMs >= 0;
    return isWhole ? attempt : undefined;
  }
  return saved("free.code.attempt", 1, parse, onSetAside);
}
