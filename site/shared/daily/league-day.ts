// How the player's leagues did on the run's day. One request serves them all.

import { pathTo } from "../address";
import { messageOf } from "../api";
import { button, fill, h } from "../dom";
import { Source } from "../facts/source";
import { keepingFocus } from "../focus";
import { formatResult } from "../result-time";
import { rich, t } from "../words";
import { isPast, type Run } from "./run";
import type { Session } from "./session";

interface LeagueDay {
  id: string;
  name: string;
  memberCount: number;
  /** Of those who have begun, best first. Only a ranked win has a rank. */
  results: {
    name: string;
    you: boolean;
    status: Run["status"];
    rank?: number;
    elapsedMs?: number;
    points: number;
  }[];
}

/** A section that stays hidden, and asks nothing, while the player is in no league. */
export function leaguesOfDay<Puzzle>(session: Session<Puzzle>): HTMLElement {
  const heading = h("h2");
  const list = h("ul", { class: "league-days" });
  const problem = h("p", { class: "problem", role: "alert" });
  const section = h("section", { class: "stack", tabindex: -1, hidden: true }, heading, list, problem);
  const days = new Source(() => session.ask<{ leagues: LeagueDay[] }>("leagues"));
  let watching: AbortController | undefined;

  const show = ({ leagues }: { leagues: LeagueDay[] }) =>
    keepingFocus(() => {
      fill(list, ...leagues.map(line));
      fill(problem);
    });
  const retry = button(t("action.retry"), () => days.expire(), { class: "link" });
  const fail = (error: unknown) => keepingFocus(() => fill(problem, `${messageOf(error)} `, retry));

  session.watch({
    show(run) {
      heading.textContent = isPast(run) ? t("standing.thatDay") : t("standing.today");
      if (!run.player || run.unrankedReason === "archive") return;
      section.hidden = run.player.leagues === 0;
      // The list takes its room before it arrives, so that the leaderboard below does not move.
      list.style.setProperty("--leagues", `${run.player.leagues}`);
      if (section.hidden) {
        watching?.abort();
        watching = undefined;
      } else if (!watching) {
        watching = new AbortController();
        days.watch({ show, fail, signal: watching.signal });
      }
    },
  });
  return section;
}

function line({ id, name, memberCount, results }: LeagueDay): HTMLElement {
  const own = results.find((result) => result.you);
  const rival = results.find((result) => result.rank && !result.you);
  const finished = results.filter((result) => result.status !== "playing").length;
  const slots = rival && { name: h("bdi", {}, rival.name), time: formatResult(rival.elapsedMs ?? 0) };
  const race = slots
    ? rich(own?.rank === 1 && rival.rank !== 1 ? "standing.next" : "standing.fastest", slots)
    : [own?.rank ? t("standing.onlyYou") : t("standing.noWin")];
  return h(
    "li",
    {},
    h(
      "a",
      { href: pathTo(`/leagues/#league=${id}`) },
      h("strong", {}, h("bdi", {}, name)),
      h(
        "b",
        {},
        own?.rank ? t("standing.place", { rank: own.rank, count: own.points }) : t("standing.noPoints"),
      ),
      h("span", { class: "soft" }, ...race),
      h("span", { class: "soft" }, t("standing.played", { count: finished, members: memberCount })),
    ),
  );
}
