import { messageOf } from "../api";
import { openDialog, whileOpen } from "../dialog";
import { button, type Child, fill, h } from "../dom";
import { me, type Statistics } from "../facts/me";
import { type GameId, gameIds, games } from "../games";
import { formatResult } from "../time";
import { guessChart, timeChart } from "./charts";

/** Opens the statistics, on the game that this page is about. */
export function openStatistics(): void {
  const body = h("div", { class: "statistics stack" });
  let game: GameId = gameIds.find((id) => location.pathname.startsWith(`/${id}/`)) ?? "code";
  const tabs = new Map(
    gameIds.map((id) => [id, button(games[id].short, () => choose(id), { class: false })]),
  );

  function choose(chosen: GameId) {
    game = chosen;
    for (const [id, tab] of tabs) tab.setAttribute("aria-pressed", `${id === game}`);
    if (me.fact) fill(body, ...report(me.fact.stats[game], games[game].countsGuesses));
  }

  const dialog = openDialog(
    "Statistics",
    h("div", { class: "switch", role: "group", "aria-label": "Game" }, ...tabs.values()),
    body,
  );
  me.expire();
  choose(game);
  me.watch({
    show: () => choose(game),
    fail: (error) => fill(body, h("p", { class: "problem", role: "alert" }, messageOf(error))),
    signal: whileOpen(dialog),
  });
}

function report(stats: Statistics, countsGuesses: boolean): Child[] {
  const time = (ms: number | null) => (ms === null ? "–" : formatResult(ms));
  const figures = {
    Played: stats.played,
    "Current streak": stats.streak,
    "Best time": time(stats.bestMs),
    Won: stats.won,
    "Best streak": stats.bestStreak,
    "Median time": time(stats.medianMs),
  };
  return [
    h(
      "dl",
      { class: "figures" },
      ...Object.entries(figures).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
    ),
    countsGuesses && h("h3", {}, "Wins by guesses"),
    countsGuesses && guessChart(stats.guesses),
    h("h3", {}, "Recent times"),
    stats.recent.length > 0
      ? timeChart(stats.recent)
      : h("p", { class: "soft" }, "Your last 30 ranked wins will be drawn here."),
  ];
}
