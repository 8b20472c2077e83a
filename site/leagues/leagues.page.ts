import { ApiError, api, messageOf } from "../shared/api";
import { button, byId, fill, h } from "../shared/dom";
import { startHeader } from "../shared/header";
import { loadMe, watchMe } from "../shared/me";
import { invitation, type Preview } from "./entry";
import type { League, Summary } from "./league";
import { LeagueView } from "./league-view";
import { leagueList } from "./list";
import { openInvite } from "./manage";
import { backLink, title } from "./parts";
import { leagueAddress, type Route, readRoute } from "./route";

startHeader(() => import("../shared/panels"));

/** A tab that comes back into view asks again if its tables are older than this. */
const staleMs = 30_000;

const stage = byId("leagues");
let shown: HTMLElement | LeagueView | undefined;
let shownAt = 0;
/** Counts changes of view, so that a slow reply cannot overtake a later one. */
let turn = 0;

function show(view: HTMLElement | LeagueView): void {
  const isFirst = !shown;
  turn++;
  shown = view;
  shownAt = Date.now();
  fill(stage, view instanceof LeagueView ? view.element : view);
  byId("scoring").hidden = stage.querySelector(".failure") !== null;
  if (isFirst) return;
  stage.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function leagueView(league: League): LeagueView {
  return new LeagueView(league, (error) => show(failure(error)));
}

function created(league: League): void {
  history.pushState(null, "", leagueAddress(league.id));
  show(leagueView(league));
  openInvite(league);
}

function joined(league: League): void {
  history.replaceState(null, "", leagueAddress(league.id));
  show(leagueView(league));
}

async function viewOf(route: Route): Promise<HTMLElement | LeagueView> {
  if (route.view === "league") return leagueView(await api("GET", `/leagues/${route.id}`));
  if (route.view === "join") {
    // In this order, because the first gives a newcomer the cookie that the second needs.
    const me = await loadMe();
    const preview = await api<Preview>("POST", "/leagues/preview", { invite: route.invite });
    return preview.id
      ? viewOf({ view: "league", id: preview.id })
      : invitation(route.invite, preview, me, joined);
  }
  const { leagues } = await api<{ leagues: Summary[] }>("GET", "/leagues");
  const only = route.view === "home" && leagues.length === 1 && leagues[0];
  return only ? viewOf({ view: "league", id: only.id }) : leagueList(leagues, created);
}

function failure(error: unknown): HTMLElement {
  const isClosed = error instanceof ApiError && error.code === "not_found";
  return h(
    "div",
    { class: "stack column failure" },
    isClosed && backLink(),
    title(isClosed ? "This link opens no league" : "Leagues"),
    h("p", { role: "alert" }, messageOf(error)),
    !isClosed && h("p", {}, button("Try again", follow)),
  );
}

async function follow(): Promise<void> {
  const mine = ++turn;
  const view = await viewOf(readRoute(location.hash)).catch(failure);
  if (mine === turn) show(view);
}

function refresh(): void {
  shownAt = Date.now();
  if (shown instanceof LeagueView) void shown.refresh();
}

addEventListener("hashchange", () => {
  // The skip link is no change of view.
  if (location.hash === "#main") return;
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  void follow();
});
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && Date.now() - shownAt > staleMs) refresh();
});
watchMe(() => (shown instanceof LeagueView ? refresh() : follow()));

void follow();
