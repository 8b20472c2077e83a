// Inviting, and every change to a league. Each change is put to the player first.

import { announce } from "../shared/announce";
import { change } from "../shared/api";
import { copyButton, selectable, shareButton } from "../shared/copy-field";
import { openDialog } from "../shared/dialog";
import { button, type Child, h } from "../shared/dom";
import { me } from "../shared/facts/me";
import { askThen } from "../shared/form";
import { siteTitle } from "../shared/settings";
import { formatDate } from "../shared/time";
import { leagueNameField } from "./entry";
import { type League, type Member, plainName } from "./league";
import type { LeagueLink } from "./league-view";
import { limits } from "./limits";
import { memberName, typed } from "./parts";
import { allAddress, joinAddress } from "./route";

/** Makes a handler that reads the league again first, since its dialog will state a consequence. */
export function withFresh(link: LeagueLink, open: (league: League, link: LeagueLink) => unknown) {
  return async () => {
    const league = await link.read();
    if (league && !document.querySelector("dialog[open]")) open(league, link);
  };
}

export function openInvite(league: League): void {
  const text = location.origin + location.pathname + joinAddress(league.invite);
  const link = { noun: "link", text, shown: selectable(text), status: h("p", { role: "status" }) };
  const copy = copyButton(link, "primary");
  openDialog(
    "Invite players",
    league.members.length >= limits.members
      ? h(
          "p",
          { class: "caution" },
          `This league is full: ${limits.members} members is the limit. The link works again once somebody leaves.`,
        )
      : h("p", {}, "Anyone who has this link can join, and then see the league’s names and results."),
    link.shown,
    link.status,
    h("div", { class: "actions" }, shareButton(link, `Join ${league.name} on ${siteTitle}`), copy),
  );
  copy.focus();
}

export function memberList(league: League, link: LeagueLink): Child[] {
  const line = (member: Member) =>
    h(
      "li",
      { class: "member" },
      h(
        "span",
        { class: "name" },
        ...memberName(league, member),
        h(
          "span",
          { class: "soft" },
          member.founder ? "Founder" : member.joined && `Joined ${formatDate(member.joined, "short")}`,
        ),
      ),
      league.founder &&
        !member.you &&
        button("Remove", () => remove(league, member, link), {
          class: "link",
          "aria-label": `Remove ${plainName(league, member)}`,
        }),
    );
  return [
    h(
      "div",
      { class: "actions" },
      league.founder && button("Rename", () => rename(league, link)),
      league.founder && button("Replace link", () => replaceLink(league, link)),
      button("Leave", withFresh(link, leave)),
    ),
    h("ul", { class: "lines", "aria-label": "Members" }, ...league.members.map(line)),
  ];
}

function rename(league: League, link: LeagueLink): void {
  const name = leagueNameField(league.name);
  void askThen("Rename the league", [name.row], {
    label: "Rename",
    run: async () => link.take(await change("PUT", `/leagues/${league.id}`, { name: name.input.value })),
  });
  name.input.select();
}

async function replaceLink(league: League, link: LeagueLink): Promise<void> {
  const warning = "The present link will stop working. Everyone who has joined stays in the league.";
  let latest = league;
  const done = await askThen("Replace the link?", [h("p", {}, warning)], {
    label: "Replace link",
    danger: true,
    async run() {
      latest = await change("POST", `/leagues/${league.id}/link`);
      link.take(latest);
    },
  });
  if (done) openInvite(latest);
}

/** What it says holds even if the member has just left. */
async function remove(league: League, member: Member, link: LeagueLink): Promise<void> {
  const name = plainName(league, member);
  const warning =
    " will leave the tables, past weeks included, and the invitation link will be replaced so that they cannot rejoin with it.";
  const done = await askThen("Remove this member?", [h("p", {}, typed(name), warning)], {
    label: "Remove",
    danger: true,
    run: async () => link.take(await change("DELETE", `/leagues/${league.id}/members/${member.id}`)),
  });
  if (done) announce(`${name} is removed, and the link is replaced.`);
}

async function leave(league: League): Promise<void> {
  const heir = league.members.find((member) => !member.you);
  const consequence = heir
    ? [
        "You will leave its tables, past weeks included, and the others’ points will be worked out without you. ",
        "You will need an invitation to come back, and would then score from that day. ",
        ...(league.founder ? [typed(plainName(league, heir)), " will become the founder."] : []),
      ]
    : ["You are its only member, so the league will be deleted."];
  const kept = h("p", {}, "Your own results and streaks stay as they are.");
  const done = await askThen("Leave this league?", [h("p", {}, ...consequence), kept], {
    label: "Leave league",
    danger: true,
    run: () => change("DELETE", `/leagues/${league.id}/members/me`),
  });
  if (!done) return;
  me.expire();
  location.replace(allAddress);
}
