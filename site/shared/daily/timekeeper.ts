import { announce } from "../announce";
import { byId, h } from "../dom";
import { games } from "../games";
import { dateOf, dayMs, formatDuration, formatLocalTime } from "../time";
import { hasEnded } from "./run";
import type { Session } from "./session";

const tickMs = 250;

/** Keeps the timer and the countdown, and notices the turn of the day. `refresh` asks the server again. */
export function keepTime<Puzzle>(session: Session<Puzzle>, refresh: () => void): void {
  const { clock } = session;
  const timer = byId("timer");
  const countdown = byId("countdown");
  let today = "";
  let offered = false;
  /** A device often wakes before its network does, so an unanswered question is put again. */
  let unanswered = false;

  function ask() {
    unanswered = true;
    refresh();
  }

  function write(element: HTMLElement, text: string) {
    if (element.textContent !== text) element.textContent = text;
  }

  function offerNewDay() {
    offered = true;
    const text = "A new puzzle is ready.";
    const link = h("a", { class: "button primary", href: games[session.game].home }, "Play today’s puzzle");
    byId("stage").before(h("p", { class: "new-day" }, text, link));
    announce(text);
  }

  function tick() {
    const { run } = session;
    if (!run || document.hidden) return;
    const now = clock.now();
    const turned = today !== "" && dateOf(now) > today;
    today = dateOf(now);
    if (clock.hasSlipped() || (turned && run.status === "new" && run.now < today)) ask();

    write(timer, run.startedAt ? formatDuration(run.elapsedMs ?? now - Date.parse(run.startedAt)) : "");
    const midnight = Date.parse(today) + dayMs;
    write(
      countdown,
      `Next puzzle in ${formatDuration(midnight - now + 999)}, at ${formatLocalTime(midnight)} your time.`,
    );

    const atHome = session.pageDate === "today";
    if (!offered && (atHome ? hasEnded(run) && run.date < today : turned && run.status !== "playing"))
      offerNewDay();
  }

  session.watch(() => {
    unanswered = false;
    tick();
  });
  setInterval(tick, tickMs);
  document.addEventListener("visibilitychange", tick);
  // Back can restore a page that was frozen for any length of time.
  addEventListener("pageshow", (event) => event.persisted && ask());
  addEventListener("focus", () => unanswered && ask());
  addEventListener("online", () => (unanswered || !session.run) && ask());
}
