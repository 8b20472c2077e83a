import { button, h, icon } from "../shared/dom";
import { count } from "../shared/words";
import { openCreate, openPasteInvite } from "./entry";
import type { League, Summary } from "./league";
import { limits } from "./limits";
import { chevrons, title, typed } from "./parts";
import { leagueAddress } from "./route";

export function leagueList(leagues: Summary[], created: (league: League) => void): HTMLElement {
  const pitch =
    "A private table for your family, friends or class. Start a league, send its link, and see who " +
    "solves the daily puzzles fastest each week. Nobody needs an account.";
  return h(
    "div",
    { class: "stack column" },
    title("Leagues"),
    leagues.length > 0 ? h("ul", { class: "lines" }, ...leagues.map(line)) : h("p", {}, pitch),
    leagues.length >= limits.leagues
      ? h(
          "p",
          { class: "caution" },
          `You are in ${limits.leagues} leagues, which is the limit. Leave one to start or join another.`,
        )
      : h(
          "div",
          { class: "actions" },
          button("Start a league", () => openCreate(created), { class: "button primary" }),
          button("Join with a link", openPasteInvite),
        ),
  );
}

function line({ id, name, memberCount, founder }: Summary): HTMLElement {
  const about = count(memberCount, "member") + (founder ? " · you are the founder" : "");
  return h(
    "li",
    {},
    h(
      "a",
      { class: "league-link", href: leagueAddress(id) },
      h("span", { class: "name" }, h("strong", {}, typed(name)), " ", h("span", { class: "soft" }, about)),
      icon(chevrons.right),
    ),
  );
}
