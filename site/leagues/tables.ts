// One game's results for today, and its table for a week.

import { handwritten } from "../shared/digits";
import { button, type Child, fill, h } from "../shared/dom";
import { type GameId, games } from "../shared/games";
import { formatDate } from "../shared/time";
import { count } from "../shared/words";
import { addDays, describeResult, type League, leaders, type Member, weekTitle } from "./league";
import { memberName } from "./parts";

export function todayResults(league: League, game: GameId): Child[] {
  const { today } = league.games[game];
  const { name, home, countsGuesses } = games[game];
  const you = league.members.find((member) => member.you);
  const yours = today.find((result) => result.member === you?.id);
  const waiting = league.members.length - today.length;
  const head = [heading("Player", "name"), heading("Result", "result"), heading("Points", "total")];
  return [
    today.length > 0 &&
      table(league, "Today’s results", head, today, (result, member) => [
        nameCell(member),
        h("td", { class: "result" }, describeResult(result, countsGuesses)),
        h("td", { class: "total" }, result.status !== "playing" && written(result.points)),
      ]),
    waiting > 0 &&
      h(
        "p",
        { class: "soft" },
        today.length > 0
          ? `${count(waiting, "member has", "members have")} yet to play.`
          : "Nobody has played yet.",
      ),
    (yours?.status ?? "playing") === "playing" &&
      h(
        "p",
        {},
        h("a", { class: "button", href: home }, `${yours ? "Finish" : "Play"} today’s ${name.toLowerCase()}`),
      ),
  ];
}

export function weekTable(league: League, game: GameId): HTMLElement {
  const dates = Array.from({ length: 7 }, (_, weekday) => addDays(league.weekStart, weekday));
  const dayKind = (date: string | undefined) => (date === league.today ? "day today" : "day");
  const head = [
    heading(abbreviated("#", "Rank"), "rank"),
    heading("Player", "name"),
    ...dates.map((date) => heading(abbreviated(formatDate(date).charAt(0), formatDate(date)), dayKind(date))),
    heading("Total", "total"),
  ];
  return table(league, weekTitle(league), head, league.games[game].table, (row, member) => [
    h("td", { class: "rank" }, row.points > 0 ? row.rank : abbreviated("–", "No rank")),
    nameCell(member),
    ...row.days.map((points, weekday) =>
      h(
        "td",
        { class: dayKind(dates[weekday]), "data-points": points ?? false },
        points ?? ((dates[weekday] ?? "") <= league.today && abbreviated("·", "No result")),
      ),
    ),
    h("td", { class: "total" }, written(row.points)),
  ]);
}

/** A long table shows its leaders and the player, until the rest is asked for. */
function table<Entry extends { member: string }>(
  { members }: League,
  label: string,
  head: HTMLElement[],
  entries: Entry[],
  cells: (entry: Entry, member: Member | undefined) => HTMLElement[],
): HTMLElement {
  const line = (entry: Entry) => {
    const member = members.find(({ id }) => id === entry.member);
    return h("tr", { class: member?.you && "yours" }, ...cells(entry, member));
  };
  const few = leaders(entries, members.find((member) => member.you)?.id);
  const body = h("tbody");
  const more = button("", () => show(body.rows.length > few.length ? few : entries), { class: "link" });
  function show(shown: Entry[]) {
    fill(body, ...shown.map(line));
    more.textContent = shown === few ? `Show all ${entries.length}` : "Show fewer";
  }
  show(few);
  return h(
    "div",
    {},
    h("table", { class: "standings", "aria-label": label }, h("thead", {}, h("tr", {}, ...head)), body),
    few.length < entries.length && more,
  );
}

function heading(content: Child, kind: string): HTMLElement {
  return h("th", { scope: "col", class: kind }, content);
}

function nameCell(member: Member | undefined): HTMLElement {
  return h("th", { scope: "row", class: "name" }, ...memberName(member));
}

/** Shows one thing, and has screen readers say another. */
function abbreviated(seen: Child, heard: string): HTMLElement {
  return h("span", {}, h("span", { "aria-hidden": "true" }, seen), h("span", { class: "unseen" }, heard));
}

function written(points: number): HTMLElement {
  return abbreviated(h("span", { class: "written" }, ...[...`${points}`].map(handwritten)), `${points}`);
}
