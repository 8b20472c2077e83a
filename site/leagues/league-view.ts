import { announce } from "../shared/announce";
import { ApiError, api, messageOf } from "../shared/api";
import { button, fill, h, icon } from "../shared/dom";
import { type GameId, gameIds, games } from "../shared/games";
import { formatDate } from "../shared/time";
import { count } from "../shared/words";
import { addDays, type League, weekTitle } from "./league";
import { limits } from "./limits";
import { memberList, openInvite } from "./manage";
import { backLink, chevrons, title, typed } from "./parts";
import { todayResults, weekTable } from "./tables";

/** One league. Its controls outlive each redrawing, so the keyboard's focus stays where it is. */
export class LeagueView {
  readonly element: HTMLElement;
  private game: GameId = "code";
  /** Counts changes, so that a slow reply cannot overtake a later one. */
  private turn = 0;
  private readonly name = title();
  private readonly size = h("p", { class: "soft" });
  private readonly problem = h("p", { class: "problem", role: "alert" });
  private readonly tabs = new Map(
    gameIds.map((id) => [id, button(games[id].short, () => this.choose(id), { class: false })]),
  );
  private readonly today = h("section", { class: "stack" });
  private readonly weekHead = h("div");
  private readonly week = h("div");
  private readonly earlier = this.weekButton("Earlier week", chevrons.left, -7);
  private readonly later = this.weekButton("Later week", chevrons.right, 7);
  private readonly summary = h("summary", {}, "Members and settings");
  private readonly members = h("div", { class: "stack" });

  /** `gone` takes over if the player turns out to be a member no longer. */
  constructor(
    private league: League,
    private readonly gone: (error: ApiError) => void,
  ) {
    const invite = button("Invite", () => openInvite(this.league), { class: "button primary" });
    const weekBar = h("div", { class: "bar-head" }, this.weekHead, this.earlier, this.later);
    this.element = h(
      "div",
      { class: "stack league" },
      backLink(),
      h("div", { class: "bar-head" }, h("div", {}, this.name, this.size), invite),
      h("div", { class: "switch", role: "group", "aria-label": "Game" }, ...this.tabs.values()),
      this.problem,
      h("div", { class: "spread" }, this.today, h("section", { class: "stack" }, weekBar, this.week)),
      h("details", { class: "column" }, this.summary, this.members),
    );
    this.draw();
  }

  /** Fetches the week on show again. The present week follows the calendar. */
  refresh(): Promise<void> {
    return this.load(this.isThisWeek() ? "" : this.league.weekStart);
  }

  private async load(week: string): Promise<void> {
    const turn = ++this.turn;
    try {
      const league = await api<League>("GET", `/leagues/${this.league.id}${week && `?week=${week}`}`);
      if (turn === this.turn) this.take(league);
    } catch (error) {
      if (turn !== this.turn || !this.element.isConnected) return;
      if (error instanceof ApiError && error.code === "not_found") this.gone(error);
      else this.problem.textContent = messageOf(error);
    }
  }

  private take(league: League): void {
    this.turn++;
    this.league = league;
    this.problem.textContent = "";
    this.draw();
  }

  private choose(game: GameId): void {
    this.game = game;
    this.draw();
  }

  private weekButton(label: string, chevron: string, days: number): HTMLElement {
    const step = async () => {
      if (control.getAttribute("aria-disabled") === "true") return;
      await this.load(addDays(this.league.weekStart, days));
      announce(weekTitle(this.league));
    };
    const control = button(icon(chevron), step, { class: "icon-button", "aria-label": label, title: label });
    return control;
  }

  private isThisWeek(): boolean {
    return this.league.today <= this.league.weekEnd;
  }

  private draw(): void {
    const { league, game } = this;
    const dated = (heading: string, ...dates: string[]) => [
      h("h2", {}, heading),
      h("p", { class: "soft" }, dates.map((date) => formatDate(date, "short")).join(" to ")),
    ];
    fill(this.name, typed(league.name));
    this.size.textContent = count(league.members.length, "member");
    for (const [id, tab] of this.tabs) tab.setAttribute("aria-pressed", `${id === game}`);
    fill(this.today, h("div", {}, ...dated("Today", league.today)), ...todayResults(league, game));
    fill(this.weekHead, ...dated(weekTitle(league), league.weekStart, league.weekEnd));
    fill(this.week, weekTable(league, game));
    this.earlier.setAttribute("aria-disabled", `${league.weekStart <= limits.firstDay}`);
    this.later.setAttribute("aria-disabled", `${this.isThisWeek()}`);
    fill(
      this.members,
      ...memberList(league, (changed) => {
        this.take(changed);
        // The button that opened the dialog has just been redrawn.
        this.summary.focus();
      }),
    );
  }
}
