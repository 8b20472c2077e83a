// Wins and best times, for each length and grade.

import { fill, h } from "../../shared/dom";
import { gradeName, grades } from "../../shared/grades";
import { remembered } from "../../shared/remembered";
import { saved } from "../../shared/storage";
import { formatDuration } from "../../shared/time";
import { t } from "../../shared/words";
import { lengthName, lengths } from "../rules";
import { type Kind, keyOf } from "./kind";

type Records = Record<string, { wins: number; bestMs?: number }>;

export const records = remembered<Records>(
  saved("free.code.records", 1, (data) =>
    Object.values(data as Records).every(({ wins, bestMs = 0 }) => wins > 0 && bestMs >= 0)
      ? (data as Records)
      : undefined,
  ),
  {},
);

export function bestOf(kind: Kind): number | undefined {
  return records.get()[keyOf(kind)]?.bestMs;
}

/** Counts a win, and reports whether it is the best. One with hints has no time. */
export function recordWin(kind: Kind, ms: number | undefined): boolean {
  const all = records.get();
  const { wins = 0, bestMs } = all[keyOf(kind)] ?? {};
  const isBest = ms !== undefined && ms < (bestMs ?? Number.POSITIVE_INFINITY);
  records.set({ ...all, [keyOf(kind)]: { wins: wins + 1, bestMs: isBest ? ms : bestMs } });
  return isBest;
}

export function drawRecords(table: HTMLElement): void {
  const all = records.get();
  function cell(kind: Kind) {
    const { wins = 0, bestMs } = all[keyOf(kind)] ?? {};
    const time = bestMs === undefined ? "–" : formatDuration(bestMs);
    return h("td", {}, time, h("small", {}, wins > 0 && t("freeCode.wins", { count: wins })));
  }
  const row = (length: number) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, lengthName(length)),
      ...grades.map((grade) => cell({ length, grade })),
    );
  const head = h("tr", {}, h("td"), ...grades.map((grade) => h("th", { scope: "col" }, gradeName(grade))));
  fill(table, h("thead", {}, head), h("tbody", {}, ...lengths.map(row)));
}
