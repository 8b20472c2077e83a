// How a result is put into words. None of it gives away the answer or a guess.

import { gameOf } from "../games";
import { formatDate, formatDuration } from "../time";
import { type Key, t } from "../words";
import type { Run } from "./run";

export function verdict(run: Run): string {
  const count = run.guesses.length;
  if (run.status !== "won")
    return t(count === run.attemptLimit ? "result.notSolvedIn" : "result.gaveUp", { count });
  if (run.attemptLimit !== null) return t("result.solvedIn", { count });
  return t(run.assisted ? "result.solvedWithHelp" : "result.solved");
}

/** One mark for each guess allowed. */
export function guessMarks(run: Run): ("wrong" | "right" | "unused")[] {
  return Array.from({ length: run.attemptLimit ?? 0 }, (_, i) => {
    if (i >= run.guesses.length) return "unused";
    return run.status === "won" && i === run.guesses.length - 1 ? "right" : "wrong";
  });
}

export function summary(run: Run): string {
  return [verdict(run), formatDuration(run.elapsedMs ?? 0), unrankedTag(run)].filter(Boolean).join(" · ");
}

/** What keeps a shared win from passing for a ranked one. */
export function unrankedTag(run: Run): string | undefined {
  if (run.status !== "won" || run.ranked) return undefined;
  return run.unrankedReason === "archive" ? t("result.fromArchive") : t("result.unranked");
}

export function scoreText(run: Run, siteTitle: string, link: string): string {
  const marks = guessMarks(run).map((mark) => ({ wrong: "❌", right: "✅", unused: "⬜" })[mark]);
  const heading = `${siteTitle} · ${gameOf(run.game).name} · ${formatDate(run.date)}`;
  return [heading, summary(run), marks.join(""), link].filter(Boolean).join("\n");
}

const unranked: Record<string, Key> = {
  archive: "run.past",
  late: "result.late",
  assisted: "result.assisted",
  too_fast: "result.tooFast",
};

export function whyUnranked(run: Run): string | undefined {
  if (run.status !== "won" || run.ranked) return undefined;
  return t(unranked[run.unrankedReason ?? ""] ?? "result.notRanked");
}
