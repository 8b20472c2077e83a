import type { Grade } from "../grades";
import { dateOf, dayMs, graceMs } from "../time";

/** A player's go at one day's puzzle, as the API gives it. */
export interface Run<Puzzle = unknown> {
  game: string;
  date: string;
  now: string;
  status: "new" | "playing" | "won" | "lost";
  ranked: boolean;
  unrankedReason?: string;
  attemptLimit: number | null;
  guesses: string[];
  posted: boolean;
  puzzle?: Puzzle & { grade: Grade };
  startedAt?: string;
  elapsedMs?: number;
  assisted?: boolean;
  removed?: boolean;
  barred?: boolean;
  resume?: string;
  entryId?: string;
  formerEntryId?: string;
  rank?: number;
  total?: number;
  /** With an ended run. Like `glance`, it is left out if the server could not read it in time. */
  player?: { name: string; streak: number; leagues: number };
  /** With a run of today. */
  glance?: Glance;
}

/** How the player stands today in every game. */
export interface Glance {
  hasHistory: boolean;
  games: Record<string, GameAtAGlance>;
}

/** The fields of a run that a glance also has. */
export type Outline = "status" | "ranked" | "unrankedReason" | "attemptLimit" | "elapsedMs" | "assisted";

export type GameAtAGlance = Pick<Run, Outline> & { streak: number; guesses: number };

export type BegunRun<Puzzle = unknown> = Run<Puzzle> & Required<Pick<Run<Puzzle>, "puzzle" | "startedAt">>;

export function hasBegun<Puzzle>(run: Run<Puzzle>): run is BegunRun<Puzzle> {
  return run.puzzle !== undefined;
}

export function hasEnded(run: Pick<Run, "status">): boolean {
  return run.status === "won" || run.status === "lost";
}

/** Whether the run's day was over when the server last spoke. */
export function isPast(run: Run): boolean {
  return run.date < dateOf(Date.parse(run.now));
}

/** Whether the run's day could still be played for a rank when the server last spoke. */
export function isOpen(run: Run): boolean {
  return Date.parse(run.now) < Date.parse(run.date) + dayMs + graceMs;
}

/** Replies can overtake each other. A run only ever moves forward. */
export function isBehind(run: Run, known: Run): boolean {
  const stage = (r: Run) => (hasEnded(r) ? 2 : Number(r.status === "playing"));
  return (
    run.date === known.date &&
    (stage(run) < stage(known) ||
      run.guesses.length < known.guesses.length ||
      (!!known.assisted && !run.assisted))
  );
}
