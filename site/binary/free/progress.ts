// What a player keeps from one free-play puzzle to the next. It only ever grows, so any two copies merge.

import type { Grade } from "../../shared/grades";
import { type Deck, mergeDecks } from "./deck";

export const sizes: readonly number[] = [6, 8, 10, 12, 14];

export interface Kind {
  readonly size: number;
  readonly grade: Grade;
}

/** Names a kind in saves and in the address of its pack: "8-easy". */
export function keyOf(kind: Kind): string {
  return `${kind.size}-${kind.grade}`;
}

export interface Progress {
  /** How many digits the player has written. */
  readonly digits: number;
  /** The ids of the attempts that were won. */
  readonly wins: readonly string[];
  readonly stars: readonly string[];
  /** By kind. */
  readonly decks: Readonly<Record<string, Deck>>;
  /** The quickest unassisted win, by kind. */
  readonly bestMs: Readonly<Record<string, number>>;
}

export const noProgress: Progress = { digits: 0, wins: [], stars: [], decks: {}, bestMs: {} };

export function mergeProgress(one: Progress, other: Partial<Progress>): Progress {
  return {
    digits: Math.max(one.digits, other.digits ?? 0),
    wins: union(one.wins, other.wins),
    stars: union(one.stars, other.stars),
    decks: mergeByKey(one.decks, other.decks, mergeDecks),
    bestMs: mergeByKey(one.bestMs, other.bestMs, Math.min),
  };
}

function union(one: readonly string[], other: readonly string[] = []): string[] {
  return [...new Set([...one, ...other])];
}

function mergeByKey<T>(
  one: Readonly<Record<string, T>>,
  other: Readonly<Record<string, T>> = {},
  merge: (one: T, other: T) => T,
): Record<string, T> {
  const merged = { ...one };
  for (const [key, value] of Object.entries(other)) merged[key] = merge(one[key] ?? value, value);
  return merged;
}
