// The strip that greets a win, between the game's finished puzzle and the card.

import { handwritten } from "../digits";
import { h, icon, svg } from "../dom";
import { formatDuration } from "../time";
import { t } from "../words";
import { milestone, streakOf } from "./outcome";
import type { Run } from "./run";

const star = "m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17.1 6.4 20.2l1.2-6.3L3 9.6l6.3-.8z";
const loop = "M64 5C28-4 2 16 3 44C4 72 30 84 54 81C82 78 98 60 96 38C94 14 70 0 36 11";

export function cheer(run: Run): HTMLElement {
  const streak = streakOf(run);
  return h(
    "div",
    { class: "cheer" },
    h("h2", {}, t("win.solvedIn", { time: formatDuration(run.elapsedMs ?? 0) })),
    h("span", { class: "twinkles" }, icon(star), icon(star), icon(star)),
    streak > 1 && !milestone(streak) && h("p", { class: "soft" }, t("result.streak", { count: streak })),
  );
}

/** A notable streak, ringed in pen as one would in a diary. */
export function ringedStreak(run: Run): HTMLElement | undefined {
  const streak = streakOf(run);
  const words = milestone(streak);
  if (!words) return undefined;
  const ring = svg(
    "svg",
    { class: "ring", viewBox: "0 0 100 86", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { d: loop, pathLength: 1 }),
  );
  return h("p", { class: "milestone" }, h("span", {}, ...[...`${streak}`].map(handwritten), ring), words);
}
