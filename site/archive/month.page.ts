import { pathTo } from "../shared/address";
import { api, messageOf } from "../shared/api";
import type { Run } from "../shared/daily/run";
import { byId, h } from "../shared/dom";
import { Source } from "../shared/facts/source";
import { games } from "../shared/games";
import { startHeader } from "../shared/header";
import { dateOf, formatDate, formatDuration, monthOf } from "../shared/time";
import { t } from "../shared/words";

type Result = Pick<Run, "game" | "date" | "status" | "elapsedMs">;

const month = byId("archive").dataset.month ?? "";
const dateField = byId<HTMLInputElement>("date");

function inWords(date: string, result?: Result): string {
  if (!result) return formatDate(date);
  const key =
    result.status === "won"
      ? "archive.dayWon"
      : result.status === "lost"
        ? "archive.dayLost"
        : "archive.dayBegun";
  return t(key, { date: formatDate(date), time: formatDuration(result.elapsedMs ?? 0) });
}

/** The page may have been published days ago, so the server's date decides which days are out. */
function mark(today: string, results: Result[]) {
  dateField.max = today;
  byId("next-month").hidden = monthOf(today) <= month;
  for (const day of document.querySelectorAll<HTMLElement>("td [data-date]")) {
    const date = day.dataset.date ?? "";
    if (date > today) continue;
    const game = day.closest("table")?.dataset.game;
    const result = results.find((run) => run.game === game && run.date === date);
    const title = inWords(date, result);
    const link = h(
      "a",
      {
        href: pathTo(`/${game}/${date}/`),
        title,
        class: result?.status,
        "data-date": date,
        "aria-label": title,
        "aria-current": date === today && "date",
      },
      day.textContent,
    );
    const focused = day === document.activeElement;
    day.replaceWith(link);
    if (focused) link.focus();
  }
}

const results = new Source(() => api<{ now: string; runs: Result[] }>("GET", `/me/runs?month=${month}`));

results.watch({
  show({ now, runs }) {
    const today = dateOf(Date.parse(now));
    // This address stands for the present month, which may have moved on since the page was fetched.
    if (location.pathname === pathTo("/archive/") && monthOf(today) > month)
      location.replace(pathTo(`/archive/${monthOf(today)}/`));
    mark(today, runs);
    byId("message").textContent = "";
  },
  fail(error) {
    byId("message").textContent = t("archive.stale", { problem: messageOf(error) });
  },
});

byId("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  const game = (event.submitter as HTMLButtonElement | null)?.value ?? games[0].id;
  location.assign(pathTo(`/${game}/${dateField.value}/`));
});
startHeader(() => import("../shared/panels"));
