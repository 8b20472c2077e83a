// Inviting, and every change to a league. Each change is put to the player first.

import { announce } from "../shared/announce";
import { api } from "../shared/api";
import { copyButton, selectable, shareButton } from "../shared/copy-field";
import { openDialog } from "../shared/dialog";
import { button, type Child, h } from "../shared/dom";
import { askThen } from "../shared/form";
import { forgetMe } from "../shared/me";
import { siteTitle } from "../shared/settings";
import { leagueNameField } from "./entry";
import type { League, Member } from "./league";
import { limits } from "./limits";
import { memberName, typed } from "./parts";
import { allAddress, joinAddress } from "./route";

type Changed = (league: League) => void;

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

export function memberList(league: League, changed: Changed): Child[] {
  const line = (member: Member) =>
    h(
      "li",
      { class: "member" },
      h("span", { class: "name" }, ...memberName(member)),
      member.founder && h("span", { class: "soft" }, "Founder"),
      league.founder &&
        !member.you &&
        button("Remove", () => remove(league, member, changed), {
          class: "link",
          "aria-label": `Remove ${member.name}`,
        }),
    );
  return [
    h(
      "div",
      { class: "actions" },
      league.founder && button("Rename", () => rename(league, changed)),
      league.founder && button("Replace link", () => replaceLink(league, changed)),
      button("Leave", () => leave(league)),
    ),
    h("ul", { class: "lines", "aria-label": "Members" }, ...league.members.map(line)),
  ];
}

function rename(league: League, changed: Changed): void {
  const name = leagueNameField(league.name);
  void askThen("Rename the league", [name.row], {
    label: "Rename",
    run: async () => changed(await api("PUT", `/leagues/${league.id}`, { name: name.input.value })),
  });
  name.input.select();
}

async function replaceLink(league: League, changed: Changed): Promise<void> {
  const warning = "The present link will stop working. Everyone who has joined stays in the league.";
  let latest = league;
  const done = await askThen("Replace the link?", [h("p", {}, warning)], {
    label: "Replace link",
    danger: true,
    async run() {
      latest = await api("POST", `/leagues/${league.id}/link`);
    },
  });
  if (!done) return;
  changed(latest);
  openInvite(latest);
}

async function remove(league: League, member: Member, changed: Changed): Promise<void> {
  const warning =
    " will leave the tables, and the invitation link will be replaced so that they cannot rejoin with it.";
  const done = await askThen("Remove this member?", [h("p", {}, typed(member.name), warning)], {
    label: "Remove",
    danger: true,
    run: async () => changed(await api("DELETE", `/leagues/${league.id}/members/${member.id}`)),
  });
  if (done) announce(`${member.name} is removed, and the link is replaced.`);
}

async function leave(league: League): Promise<void> {
  const heir = league.members.find((member) => !member.you);
  const consequence = heir
    ? [
        "You will need an invitation to come back. ",
        ...(league.founder ? [typed(heir.name), " will become the founder."] : []),
      ]
    : ["You are its only member, so the league will be deleted."];
  const kept = h("p", {}, "Your own results and streaks stay as they are.");
  const done = await askThen("Leave this league?", [h("p", {}, ...consequence), kept], {
    label: "Leave league",
    danger: true,
    run: () => api("DELETE", `/leagues/${league.id}/members/me`),
  });
  if (!done) return;
  forgetMe();
  location.replace(allAddress);
}
