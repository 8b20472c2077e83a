// How a result is put into words. None of it gives away the answer or a guess.

import { gameOf, games } from "../games";
import { formatDate, formatDuration } from "../time";
import { type Key, t } from "../words";
import { hasEnded, isOpen, type Outline, type Run } from "./run";

type Outcome = Pick<Run, Outline> & { guesses: { length: number } };

export function verdict(run: Outcome): string {
  const count = run.guesses.length;
  if (run.status !== "won")
    return t(count === run.attemptLimit ? "result.notSolvedIn" : "result.gaveUp", { count });
  if (run.attemptLimit !== null) return t("result.solvedIn", { count });
  return t(run.assisted ? "result.solvedWithHelp" : "result.solved");
}

/** One mark for each guess allowed. */
export function guessMarks(run: Outcome): ("wrong" | "right" | "unused")[] {
  return Array.from({ length: run.attemptLimit ?? 0 }, (_, i) => {
    if (i >= run.guesses.length) return "unused";
    return run.status === "won" && i === run.guesses.length - 1 ? "right" : "wrong";
  });
}

export function summary(run: Outcome): string {
  return [verdict(run), formatDuration(run.elapsedMs ?? 0), unrankedTag(run)].filter(Boolean).join(" · ");
}

/** What keeps a shared win from passing for a ranked one. */
export function unrankedTag(run: Outcome): string | undefined {
  if (run.status !== "won" || run.ranked) return undefined;
  return run.unrankedReason === "archive" ? t("result.fromArchive") : t("result.unranked");
}

/** The streak that this win has made, or 0. */
export function streakOf(run: Run): number {
  return run.status === "won" && countsForStreak(run) && isOpen(run) ? (run.player?.streak ?? 0) : 0;
}

/** The words for a streak that is worth marking: a week, thirty days, and every hundred. */
export function milestone(streak: number): string | undefined {
  if (streak === 7) return t("streak.week");
  if (streak === 30) return t("streak.month");
  return streak > 0 && streak % 100 === 0 ? t("streak.hundreds", { count: streak }) : undefined;
}

function emojiMarks(run: Outcome): string {
  return guessMarks(run)
    .map((mark) => ({ wrong: "❌", right: "✅", unused: "⬜" })[mark])
    .join("");
}

export function scoreText(run: Run, siteTitle: string, link: string): string {
  const heading = `${siteTitle} · ${gameOf(run.game).name} · ${formatDate(run.date)}`;
  return [heading, summary(run), emojiMarks(run), link].filter(Boolean).join("\n");
}

/** One text for all of the day's games, once each has ended. */
export function dayText({ date, glance }: Run, siteTitle: string, link: string): string | undefined {
  const lines = [`${siteTitle} · ${formatDate(date)}`];
  for (const { id, name } of games) {
    const game = glance?.games[id];
    if (!game || !hasEnded(game)) return undefined;
    const outcome = { ...game, guesses: { length: game.guesses } };
    const streak = game.streak > 1 && t("result.streak", { count: game.streak });
    lines.push([name, summary(outcome), streak].filter(Boolean).join(" · "), emojiMarks(outcome));
  }
  return [...lines, link].filter(Boolean).join("\n");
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

function countsForStreak(run: Run): boolean {
  return run.unrankedReason !== "archive" && run.unrankedReason !== "late";
}
