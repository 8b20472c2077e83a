// The stored forms of free play: two values in this browser, and a file that holds both.

import { grades } from "../../shared/grades";
import { type Saved, saved } from "../../shared/storage";
import { t } from "../../shared/words";
import { isCount, isGridState, isListOf, type Unchecked } from "../grid/saved";
import type { Attempt } from "./attempt";
import type { Deck } from "./deck";
import type { Progress } from "./progress";

const version = 1;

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

export interface ProgressFile {
  readonly progress: Progress;
  readonly attempt?: Attempt;
}

const format = "daybook-free-play";

/** Far above the file of a lifetime's play. */
export const largestFile = 4_000_000;

export function writeProgressFile({ progress, attempt }: ProgressFile): string {
  return `${JSON.stringify({ format, version, progress, attempt })}\n`;
}

/** Throws an Error fit for a player. */
export function readProgressFile(content: string): ProgressFile {
  // The file is all ASCII, so anything else is left over from an encoding.
  const text = content.replace(/[^ -~]/g, "").trim();
  if (text === "") throw new Error(t("file.empty"));
  if (!text.includes(`"${format}"`)) {
    throw new Error(t("file.foreign"));
  }
  const file = parseOrNull(text) as Unchecked<ProgressFile & { version: number }>;
  if (isCount(file?.version) && file.version > version) {
    throw new Error(t("file.newer"));
  }
  const attempt = file?.attempt;
  if (
    file?.version !== version ||
    !isProgress(file.progress) ||
    !(attempt === undefined || isAttempt(attempt))
  ) {
    throw new Error(t("file.damaged"));
  }
  return { progress: file.progress, attempt };
}

function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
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

function isProgress(value: unknown): value is Progress {
  const progress = value as Unchecked<Progress>;
  return (
    isCount(progress?.digits) &&
    isListOf(progress.wins, isText) &&
    isListOf(progress.stars, isText) &&
    isByKind(progress.decks, isDeck) &&
    isByKind(progress.bestMs, isCount)
  );
}

function isAttempt(value: unknown): value is Attempt {
  const attempt = value as Unchecked<Attempt>;
  return (
    isText(attempt?.id) &&
    [null, ...grades].some((grade) => grade === attempt.grade) &&
    isGridState(attempt.board) &&
    isCount(attempt.elapsedMs) &&
    [attempt.paused, attempt.assisted, attempt.won].every((flag) => typeof flag === "boolean")
  );
}
