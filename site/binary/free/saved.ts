// The stored forms of free play: two values in this browser.

import { grades } from "../../shared/grades";
import { type Saved, saved } from "../../shared/storage";
import { isCount, isGridState, isListOf, type Unchecked } from "../grid/saved";
import type { Attempt } from "./attempt";
import type { Deck } from "./deck";
import type { Progress } from "./progress";

export const version = 1;

/** Kept apart, so that damage to the grid costs no star. */
export interface Saves {
  readonly attempt: Saved<Attempt>;
  readonly progress: Saved<Progress>;
}

export function openSaves(onSetAside?: () => void): Saves {
  return {
    attempt: saved("binary.attempt", version, (data) => (isAttempt(data) ? data : undefined), onSetAside),
    progress: saved("binary.progress", version, (data) => (isProgress(data) ? data : undefined), onSetAside),
  };
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isByKind(value: unknown, isItem: (item: unknown) => boolean): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).every(([key, item]) => /^\d+-[a-z]+$/.test(key) && isItem(item));
}

function isDeck(value: unknown): boolean {
  const deck = value as Unchecked<Deck>;
  return isCount(deck?.round) && isListOf(deck.met, isText);
}

export function isProgress(value: unknown): value is Progress {
  const progress = value as Unchecked<Progress>;
  return (
    isCount(progress?.digits) &&
    isListOf(progress.wins, isText) &&
    isListOf(progress.stars, isText) &&
    isByKind(progress.decks, isDeck) &&
    isByKind(progress.bestMs, isCount)
  );
}

export function isAttempt(value: unknown): value is Attempt {
  const attempt = value as Unchecked<Attempt>;
  return (
    isText(attempt?.id) &&
    [null, ...grades].some((grade) => grade === attempt.grade) &&
    isGridState(attempt.board) &&
    !attempt.board.equalLines &&
    isCount(attempt.elapsedMs) &&
    [attempt.paused, attempt.assisted, attempt.won].every((flag) => typeof flag === "boolean")
  );
}
