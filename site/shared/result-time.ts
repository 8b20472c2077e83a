// Finishing times. They are apart from time.ts, all of which a daily page loads before its first guess.

import { formatDuration } from "./time";

/** A result, by default to the tenth of a second below an hour: 0:41.2. */
export function formatResult(ms: number, decimals = 1): string {
  const fraction = `${ms % 1000}`.padStart(3, "0").slice(0, decimals);
  return formatDuration(ms) + (ms < 3_600_000 || decimals > 1 ? `.${fraction}` : "");
}

/** The fewest decimals at which no two different results read the same. */
export function decimalsToTellApart(times: number[]): number {
  const readings = (decimals: number) => new Set(times.map((ms) => formatResult(ms, decimals))).size;
  return [1, 2].find((decimals) => readings(decimals) === readings(3)) ?? 3;
}
