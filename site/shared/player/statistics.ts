import { messageOf } from "../api";
import { openDialog } from "../dialog";
import { button, type Child, fill, h } from "../dom";
import { type GameId, gameIds, games } from "../games";
import { loadMe, type Statistics } from "../me";
import { formatResult } from "../time";
import { guessChart, timeChart } from "./charts";

/** Opens the statistics, on the game that this page is about. */
export function openStatistics(): void {
  const body = h("div", { class: "statistics stack" });
  const tabs = new Map(gameIds.map((id) => [id, button(games[id].short, () => show(id), { class: false })]));

  async function show(game: GameId) {
    for (const [id, tab] of tabs) tab.setAttribute("aria-pressed", `${id === game}`);
    try {
      fill(body, ...report((await loadMe()).stats[game], games[game].countsGuesses));
    } catch (error) {
      fill(body, h("p", { class: "problem", role: "alert" }, messageOf(error)));
    }
  }

  openDialog(
    "Statistics",
    h("div", { class: "switch", role: "group", "aria-label": "Game" }, ...tabs.values()),
    body,
  );
  void show(gameIds.find((id) => location.pathname.startsWith(`/${id}/`)) ?? "code");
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
