// What a daily game supplies, and what it is given. Nothing else in this folder knows a game.

import type { BegunRun, Run } from "./run";
import type { Session } from "./session";

export type DailyRest = typeof import("./rest");

export interface DailyGame<Puzzle> {
  id: string;
  /** Fills `root` once the run has begun. `update` is then called with that run and each newer one until it ends. */
  createPlayArea(root: HTMLElement, run: BegunRun<Puzzle>, controls: RunControls<Puzzle>): PlayArea<Puzzle>;
  /** The page's one lazy chunk: it re-exports rest.ts, and exports `ending = endingFor(…)`. */
  loadRest(): Promise<DailyRest & { ending: Ending<Puzzle> }>;
}

export interface PlayArea<Puzzle> {
  update(run: BegunRun<Puzzle>): void;
}

export type Tone = "plain" | "problem";

/** The game's way to the server and to the player. */
export interface RunControls<Puzzle> {
  /** Each resolves to the run as it then stands, or to undefined once the failure is on show. */
  guess(text: string): Promise<Run<Puzzle> | undefined>;
  assist(): Promise<Run<Puzzle> | undefined>;
  refresh(): Promise<Run<Puzzle> | undefined>;
  /** Shows a line in `message`, and announces it. An empty one clears it. */
  say(text: string, tone?: Tone): void;
  /** The status line and the Give up button, for the game to place. */
  message: HTMLElement;
  giveUp: HTMLElement;
  /** Aborted when the run ends; give it to listeners on the document. */
  signal: AbortSignal;
}

export interface Ending<Puzzle> {
  /** Replaces the play area with the result, and the notes with the leaderboard. */
  show(session: Session<Puzzle>, run: BegunRun<Puzzle>, justNow: boolean): void;
  openLeaderboard(session: Session<Puzzle>): void;
}
