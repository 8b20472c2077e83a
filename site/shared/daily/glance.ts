import { pathTo } from "../address";
import { byId, fill, h } from "../dom";
import { type Game, games } from "../games";
import { formatDuration } from "../time";
import { rich, t } from "../words";
import type { GameAtAGlance, Run } from "./run";

/** Under Begin: how today stands in each game, or for somebody with no history, where a recovery key goes. */
export function showGlance({ glance }: Run): void {
  const root = byId("glance");
  byId("tips").hidden = glance?.hasHistory === true;
  const key = h("a", { href: pathTo("/me/#have-key") }, t("glance.enterKey"));
  const content = glance?.hasHistory
    ? games.map((game) => tile(game, glance.games[game.id]))
    : [glance && h("p", {}, ...rich("glance.playedBefore", { link: key }))];
  // Drawing the same again would take the focus from a link.
  if (h("p", {}, ...content).textContent !== root.textContent) fill(root, ...content);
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
