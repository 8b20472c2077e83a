// How a result is put into words. None of it gives away the answer or a guess.

import { games } from "../games";
import { formatDate, formatDuration } from "../time";
import { count } from "../words";
import type { Run } from "./run";

export function verdict(run: Run): string {
  const used = run.guesses.length;
  const guesses = count(used, "guess", "guesses");
  if (run.status === "won") {
    if (run.attemptLimit === null) return run.assisted ? "Solved with help" : "Solved";
    return used === 1 ? "Solved first try" : `Solved in ${guesses}`;
  }
  if (used === run.attemptLimit) return `Not solved in ${guesses}`;
  return used === 0 ? "Gave up" : `Gave up after ${guesses}`;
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
  return run.unrankedReason === "archive" ? "From the archive, unranked" : "Unranked";
}

export function scoreText(run: Run, siteTitle: string, link: string): string {
  const marks = guessMarks(run).map((mark) => ({ wrong: "❌", right: "✅", unused: "⬜" })[mark]);
  const heading = `${siteTitle} · ${games[run.game].name} · ${formatDate(run.date)}`;
  return [heading, summary(run), marks.join(""), link].filter(Boolean).join("\n");
}

const unranked: Record<string, string> = {
  archive: "A past puzzle earns no rank or streak.",
  late: "Finished after 01:00 UTC the next day, so it earns no rank or streak.",
  assisted: "You had help, so this win is not ranked. It still counts for your streak.",
  too_fast: "That was quicker than the minimum time, so it is not ranked. It still counts for your streak.",
};

export const barredText =
  "The site’s operator has barred you from the public leaderboard. Your results, streaks and leagues still count.";

export const removedText = "The site’s operator took this entry off the leaderboard.";

export function whyUnranked(run: Run): string | undefined {
  if (run.status !== "won") return undefined;
  return run.ranked ? undefined : (unranked[run.unrankedReason ?? ""] ?? "This win is not ranked.");
}
