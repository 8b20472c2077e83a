import { h } from "../dom";
import { gameOf } from "../games";
import { decimalsToTellApart, formatResult } from "../result-time";
import { contact } from "../settings";
import { t } from "../words";
import { reportButton } from "./report";
import { hasEnded, type Run } from "./run";
import type { Row } from "./standings";

/** Rows of the leaderboard. They can be reported only if the site says whom to tell. */
export function boardTable(rows: Row[], run: Run): HTMLElement {
  const { countsGuesses } = gameOf(run.game);
  const decimals = decimalsToTellApart(rows.map((row) => row.elapsedMs));
  const headings = [
    t("ranks.rank"),
    t("ranks.name"),
    t("run.time"),
    countsGuesses && t("ranks.guesses"),
    contact && h("span", { class: "unseen" }, t("report.column")),
  ];
  const line = (row: Row) =>
    h(
      "tr",
      { class: row.own && "own" },
      h("td", {}, row.rank?.toLocaleString(LOCALE) ?? "…"),
      hasEnded(run)
        ? h("td", {}, h("bdi", {}, row.name), row.own && h("small", {}, ` ${t("name.you")}`))
        : h("td", { class: "soft" }, t("ranks.hidden")),
      h("td", {}, formatResult(row.elapsedMs, decimals)),
      countsGuesses && h("td", {}, row.guesses),
      contact && h("td", { class: "flag" }, !row.own && reportButton(contact, run, row)),
    );
  return h(
    "table",
    { "aria-label": t("run.leaderboard") },
    h("thead", {}, h("tr", {}, ...headings.map((text) => text && h("th", { scope: "col" }, text)))),
    h("tbody", {}, ...rows.map(line)),
  );
}
