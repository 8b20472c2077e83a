// A file that holds both of free play's saves.

import { t } from "../../shared/words";
import { isCount, type Unchecked } from "../grid/saved";
import type { Attempt } from "./attempt";
import type { Progress } from "./progress";
import { isAttempt, isProgress, version } from "./saved";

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
