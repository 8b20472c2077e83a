import type { GameId } from "../games";

/** A player's go at one day's puzzle, as the API gives it. */
export interface Run<Puzzle = unknown> {
  game: GameId;
  date: string;
  now: string;
  status: "new" | "playing" | "won" | "lost";
  ranked: boolean;
  unrankedReason?: string;
  attemptLimit: number | null;
  guesses: string[];
  posted: boolean;
  puzzle?: Puzzle & { grade: string };
  startedAt?: string;
  elapsedMs?: number;
  assisted?: boolean;
  removed?: boolean;
  resume?: string;
  entryId?: string;
  rank?: number;
  total?: number;
}

export type BegunRun<Puzzle = unknown> = Run<Puzzle> & Required<Pick<Run<Puzzle>, "puzzle" | "startedAt">>;

export function hasBegun<Puzzle>(run: Run<Puzzle>): run is BegunRun<Puzzle> {
  return run.puzzle !== undefined;
}

export function hasEnded(run: Pick<Run, "status">): boolean {
  return run.status === "won" || run.status === "lost";
}

/** Whether the run's day was over when the server last spoke. */
export function isPast(run: Run): boolean {
  return run.date < run.now.slice(0, 10);
}

/** Replies can overtake each other, and other tabs send theirs. A run only ever moves forward. */
export function isBehind(run: Run, known: Run): boolean {
  const stage = (r: Run) => (hasEnded(r) ? 2 : Number(r.status === "playing"));
  return (
    run.date === known.date &&
    (stage(run) < stage(known) ||
      run.guesses.length < known.guesses.length ||
      (!!known.assisted && !run.assisted))
  );
}
