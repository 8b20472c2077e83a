import { api } from "../api";
import { Source } from "./source";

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
  barred?: boolean;
  leagues: number;
  stats: Record<string, Statistics>;
}

export const me = new Source(() => api<Me>("GET", "/me"));
