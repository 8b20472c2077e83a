import { messageOf } from "../api";
import { openDialog, whileOpen } from "../dialog";
import { type Child, fill, h } from "../dom";
import { me, type Statistics } from "../facts/me";
import { gameSwitch } from "../game-switch";
import { type Game, gameOf } from "../games";
import { formatResult } from "../result-time";
import { addStyles } from "../styles";
import { type Key, t } from "../words";
import { guessChart, timeChart } from "./charts";
import styles from "./statistics.css";

addStyles(styles);

/** Opens the statistics, on the game that this page is about. */
export function openStatistics(): void {
  const body = h("div", { class: "statistics stack" });
  let game = gameOf(location.pathname.slice(ROOT.length).split("/")[1] ?? "");

  function choose(chosen: Game) {
    game = chosen;
    const stats = me.fact?.stats[game.id];
    if (stats) fill(body, ...report(stats, game.countsGuesses));
  }

  const dialog = openDialog(t("nav.statistics"), gameSwitch(game, choose), body);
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
  const figure = (name: Key, value: Child) => h("div", {}, h("dt", {}, t(name)), h("dd", {}, value));
  return [
    h(
      "dl",
      { class: "figures" },
      figure("stats.played", stats.played),
      figure("stats.streak", stats.streak),
      figure("stats.bestTime", time(stats.bestMs)),
      figure("stats.won", stats.won),
      figure("stats.bestStreak", stats.bestStreak),
      figure("stats.medianTime", time(stats.medianMs)),
    ),
    countsGuesses && h("h3", {}, t("stats.byGuesses")),
    countsGuesses && guessChart(stats.guesses),
    h("h3", {}, t("stats.recent")),
    stats.recent.length > 0 ? timeChart(stats.recent) : h("p", { class: "soft" }, t("stats.noRecent")),
  ];
}
