import { api } from "./api";
import type { GameId } from "./games";

export interface Statistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestMs: number | null;
  medianMs: number | null;
  /** Wins in one guess, in two, and so on. */
  guesses: number[];
  recent: { date: string; elapsedMs: number }[];
}

export interface Me {
  name: string;
  autoPost: boolean;
  leagues: number;
  stats: Record<GameId, Statistics>;
}

let known: Promise<Me> | undefined;
const watchers: ((me: Me) => void)[] = [];

/** The player, asked for once a page. */
export function loadMe(): Promise<Me> {
  known ??= api<Me>("GET", "/me").catch((error) => {
    forgetMe();
    throw error;
  });
  return known;
}

/** Makes the next loadMe ask again, as after a run ends. */
export function forgetMe(): void {
  known = undefined;
}

/** Takes in a newer `me` from any reply that carries one. */
export function rememberMe(me: Me): Me {
  known = Promise.resolve(me);
  for (const watcher of watchers) watcher(me);
  return me;
}

export async function saveMe(settings: Partial<Pick<Me, "name" | "autoPost">>): Promise<Me> {
  return rememberMe(await api<Me>("PUT", "/me", settings));
}

/** Calls back whenever this page changes the player. */
export function watchMe(watcher: (me: Me) => void): void {
  watchers.push(watcher);
}
