import { api, messageOf } from "../shared/api";
import type { Run } from "../shared/daily/run";
import { byId } from "../shared/dom";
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
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-date]")) {
    const date = link.dataset.date ?? "";
    if (date > today) continue;
    const game = link.closest("table")?.dataset.game;
    const result = results.find((run) => run.game === game && run.date === date);
    link.href = `/${game}/${date}/`;
    link.title = formatDate(date) + (result ? `, ${inWords(result)}` : "");
    link.className = result?.status ?? "";
    link.setAttribute("aria-label", link.title);
    if (date === today) link.setAttribute("aria-current", "date");
    else link.removeAttribute("aria-current");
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
