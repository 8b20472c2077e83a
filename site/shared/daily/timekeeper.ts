import { byId } from "../dom";
import { serverClock } from "../facts/clock";
import { dateOf, dayMs, formatDuration, formatLocalTime } from "../time";
import { t } from "../words";
import type { Session } from "./session";

const tickMs = 250;

/** Keeps the timer and the countdown. */
export function keepTime<Puzzle>(session: Session<Puzzle>): void {
  const timer = byId("timer");
  const countdown = byId("countdown");

  function write(element: HTMLElement, text: string) {
    if (element.textContent !== text) element.textContent = text;
  }

  function tick() {
    const run = session.fact;
    if (!run || document.hidden) return;
    const now = serverClock.now();
    write(timer, run.startedAt ? formatDuration(run.elapsedMs ?? now - Date.parse(run.startedAt)) : "");
    const midnight = Date.parse(dateOf(now)) + dayMs;
    write(
      countdown,
      t("run.countdown", { wait: formatDuration(midnight - now + 999), time: formatLocalTime(midnight) }),
    );
  }

  session.watch({ show: tick });
  setInterval(tick, tickMs);
}
