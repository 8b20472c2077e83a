import { pathTo } from "../address";
import { h } from "../dom";
import { type Game, games } from "../games";
import { addStyles } from "../styles";
import { formatDuration } from "../time";
import { t } from "../words";
import type { GameAtAGlance, Glance } from "./run";
import styles from "./tiles.css";

addStyles(styles);

/** A link to each game that says how today stands in it. */
export function tilesOf(glance: Glance) {
  return games.map((game) => tile(game, glance.games[game.id]));
}

function tile({ short, home }: Game, today?: GameAtAGlance): HTMLElement | undefined {
  if (!today) return undefined;
  const { status, streak, elapsedMs = 0 } = today;
  const state = {
    new: t("glance.notBegun"),
    playing: t("glance.begun"),
    won: t("win.solvedIn", { time: formatDuration(elapsedMs) }),
    lost: t("result.notSolved"),
  }[status];
  return h(
    "a",
    { class: status, href: pathTo(home) },
    h("b", {}, short),
    h("span", {}, state),
    streak > 0 && h("span", {}, t("result.streak", { count: streak })),
  );
}
