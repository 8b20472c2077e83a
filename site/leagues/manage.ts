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
import { rich, t } from "../shared/words";
import { leagueNameField } from "./entry";
import { inviteCode, inviteLink } from "./invite";
import { type League, type Member, plainName } from "./league";
import type { LeagueLink } from "./league-view";
import { limits } from "./limits";
import { memberName, typed } from "./parts";
import { allAddress } from "./route";

/** Makes a handler that reads the league again first, since its dialog will state a consequence. */
export function withFresh(link: LeagueLink, open: (league: League, link: LeagueLink) => unknown) {
  return async () => {
    const league = await link.read();
    if (league && !document.querySelector("dialog[open]")) open(league, link);
  };
}

export function openInvite(league: League): void {
  const text = inviteLink(league);
  const link = { isLink: true, text, shown: selectable(text), status: h("p", { role: "status" }) };
  const copy = copyButton(link, "primary");
  openDialog(
    t("invite.title"),
    league.members.length >= limits.members
      ? h("p", { class: "caution" }, t("invite.fullForNow", { most: limits.members }))
      : h("p", {}, t("invite.anyone")),
    inviteCode(league),
    link.shown,
    link.status,
    h(
      "div",
      { class: "actions" },
      shareButton(link, t("invite.shareTitle", { league: league.name, site: siteTitle })),
      copy,
    ),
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
          member.founder
            ? t("manage.founder")
            : member.joined && t("manage.joined", { date: formatDate(member.joined, "date.short") }),
        ),
      ),
      league.founder &&
        !member.you &&
        button(t("manage.remove"), () => remove(league, member, link), {
          class: "link",
          "aria-label": t("manage.removeNamed", { name: plainName(league, member) }),
        }),
    );
  return [
    h(
      "div",
      { class: "actions" },
      league.founder && button(t("manage.rename"), () => rename(league, link)),
      league.founder && button(t("manage.replaceLink"), () => replaceLink(league, link)),
      button(t("manage.leave"), withFresh(link, leave)),
    ),
    h("ul", { class: "lines", "aria-label": t("manage.members") }, ...league.members.map(line)),
  ];
}

function rename(league: League, link: LeagueLink): void {
  const name = leagueNameField(league.name);
  void askThen(t("manage.renameTitle"), [name.row], {
    label: t("manage.rename"),
    run: async () => link.take(await change("PUT", `/leagues/${league.id}`, { name: name.input.value })),
  });
  name.input.select();
}

async function replaceLink(league: League, link: LeagueLink): Promise<void> {
  const warning = t("manage.replaceCost");
  let latest = league;
  const done = await askThen(t("manage.replaceTitle"), [h("p", {}, warning)], {
    label: t("manage.replaceLink"),
    look: "danger",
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
  const done = await askThen(
    t("manage.removeTitle"),
    [h("p", {}, ...rich("manage.removeCost", { name: typed(name) }))],
    {
      label: t("manage.remove"),
      look: "danger",
      run: async () => link.take(await change("DELETE", `/leagues/${league.id}/members/${member.id}`)),
    },
  );
  if (done) announce(t("manage.removed", { name }));
}

async function leave(league: League): Promise<void> {
  const heir = league.members.find((member) => !member.you);
  const consequence = heir
    ? rich(league.founder ? "manage.leaveAsFounder" : "manage.leaveCost", {
        heir: typed(plainName(league, heir)),
      })
    : [t("manage.leaveAlone")];
  const kept = h("p", {}, t("manage.resultsStay"));
  const done = await askThen(t("manage.leaveTitle"), [h("p", {}, ...consequence), kept], {
    label: t("manage.leaveLeague"),
    look: "danger",
    run: () => change("DELETE", `/leagues/${league.id}/members/me`),
  });
  if (!done) return;
  me.expire();
  location.replace(allAddress);
}
