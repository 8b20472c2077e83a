// What the server makes of a puzzle from elsewhere.

import { api } from "../api";
import { t } from "../words";

/** The reply of POST /api/solve/GAME; docs/openapi.yaml describes each field. */
export interface Report<Puzzle, Step = unknown> {
  puzzle: Puzzle;
  solutions: string[];
  working: Step[];
  spareRows?: number[];
  several?: { common: string; count?: number; spareRows?: number[] };
  mends?: number[];
  solvableWithEqualLines?: boolean;
  passedOver?: { first: { line: number; text: string }[]; count: number };
}

/** How a grid is to be read. */
export interface Options {
  allowEqualLines?: boolean;
  allowBrokenRules?: boolean;
}

/** Of a puzzle, the server needs only the clues or the givens. */
export type Question<Puzzle> = ({ puzzle: Partial<Puzzle> } | { text: string }) & Options;

export function reportOn<Puzzle, Step = unknown>(game: string, question: Question<Puzzle>) {
  return api<Report<Puzzle, Step>>("POST", `/solve/${game}`, question);
}

/** Names the lines of a pasted text that were not read, since one of them may be a mistyped row. */
export function passedOverRemark({ passedOver }: Report<unknown>): string | undefined {
  if (!passedOver) return undefined;
  const lines = passedOver.first.map((line) => t("paste.line", line));
  return t("paste.passedOver", { lines, count: passedOver.count - lines.length });
}
