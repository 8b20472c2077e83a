import { api, messageOf } from "../shared/api";
import type { Run } from "../shared/daily/run";
import { byId, h } from "../shared/dom";
import { startHeader } from "../shared/header";
import { formatDate, formatDuration } from "../shared/time";

type Result = Pick<Run, "game" | "date" | "status" | "elapsedMs">;

const month = byId("archive").dataset.month ?? "";
const dateField = byId<HTMLInputElement>("date");

function inWords({ status, elapsedMs }: Result): string {
  return status === "won" ? `won in ${formatDuration(elapsedMs ?? 0)}` : status === "lost" ? "lost" : "begun";
}

/** The page may have been published days ago, so the server's date decides which days are out. */
function mark(today: string, results: Result[]) {
  dateField.max = today;
  byId("next-month").hidden = today.slice(0, 7) <= month;
  for (const day of document.querySelectorAll<HTMLElement>("td [data-date]")) {
    const date = day.dataset.date ?? "";
    if (date > today) continue;
    const game = day.closest("table")?.dataset.game;
    const result = results.find((run) => run.game === game && run.date === date);
    const title = formatDate(date) + (result ? `, ${inWords(result)}` : "");
    const link = h(
      "a",
      {
        href: `/${game}/${date}/`,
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

async function load() {
  try {
    const { now, runs } = await api<{ now: string; runs: Result[] }>("GET", `/me/runs?month=${month}`);
    mark(now.slice(0, 10), runs);
    byId("message").textContent = "";
  } catch (error) {
    byId("message").textContent = `Your results are not shown. ${messageOf(error)}`;
  }
}

byId("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  const game = (event.submitter as HTMLButtonElement | null)?.value ?? "code";
  location.assign(`/${game}/${dateField.value}/`);
});
addEventListener("pageshow", (event) => event.persisted && load());
startHeader(() => import("../shared/panels"));
void load();
