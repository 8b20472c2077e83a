import { announce } from "../announce";
import { messageOf } from "../api";
import { button, type Child, fill, h } from "../dom";
import { games } from "../games";
import { loadMe, watchMe } from "../me";
import { openName } from "../player/name";
import { dayMs, formatResult } from "../time";
import { count } from "../words";
import type { Run } from "./run";
import type { Session } from "./session";
import { type Leaderboard, type Row, standings } from "./standings";

const shortList = 10;
/** Runs stay ranked for an hour past their day. */
const closesAfterMs = dayMs + 3_600_000;

/** The day's leaderboard, with the player's own row and the buttons that post and remove it. */
export function createLeaderboard<Puzzle>(session: Session<Puzzle>): HTMLElement {
  const body = h("div", { class: "stack" }, h("p", { class: "soft" }, "Loading…"));
  const problem = h("p", { class: "problem", role: "alert" });
  const root = h("div", { class: "leaderboard", tabindex: -1 }, body, problem);
  let board: Leaderboard | undefined;
  let ownId: string | undefined;
  let name = "";
  let expanded = false;

  /** Does something, then draws again. Drawing replaces the buttons, so the focus waits on the whole. */
  async function act(action: () => unknown) {
    if (root.contains(document.activeElement)) root.focus({ preventScroll: true });
    try {
      await action();
      fill(problem);
      draw();
    } catch (error) {
      if (!board) fill(body);
      fill(
        problem,
        `${messageOf(error)} `,
        button("Try again", () => act(action), { class: "link" }),
      );
    }
  }

  async function load() {
    const [fetched, me] = await Promise.all([
      session.read<Leaderboard>("leaderboard"),
      session.run?.status === "won" && loadMe(),
    ]);
    board = fetched;
    if (me) name = me.name;
  }

  const post = (method: "PUT" | "DELETE", done: string) => () =>
    act(async () => {
      await session.send(method, "entry");
      announce(done);
    });

  function ownActions(run: Run): Child[] {
    if (run.status !== "won" || !run.ranked || run.removed) return [];
    if (!run.posted) return [button("Post my result", post("PUT", "Posted."), { class: "button primary" })];
    return [
      button(name ? "Change name" : "Add your name", () => act(openName), {
        class: name ? "button" : "button primary",
      }),
      button("Remove my entry", post("DELETE", "Removed from the leaderboard.")),
    ];
  }

  function draw() {
    const { run } = session;
    ownId = run?.entryId ?? ownId;
    if (!run || !board) return;
    const { rows, total } = standings(board, run, name, ownId);
    const shown = rows.filter((row, i) => expanded || i < shortList || row.own);
    const final = session.clock.now() >= Date.parse(run.date) + closesAfterMs;
    const rank = rows.find((row) => row.own)?.rank;
    const tally = rank
      ? `You are number ${rank.toLocaleString("en")} of ${total.toLocaleString("en")}`
      : count(total, "result");
    const empty = final ? "Nobody posted a time that day." : "Nobody has posted a time yet.";
    const expand = () => {
      expanded = true;
    };
    fill(
      body,
      h(
        "p",
        { class: "soft tally" },
        total > 0 ? `${tally}${final ? ". Final standings." : " so far."}` : empty,
        !final && button("Refresh", () => act(load), { class: "link" }),
      ),
      total > 0 && table(shown, games[run.game].countsGuesses),
      h(
        "div",
        { class: "actions" },
        ...ownActions(run),
        shown.length < rows.length && button(`Show the top ${Math.min(100, rows.length)}`, () => act(expand)),
      ),
    );
  }

  session.watch(draw);
  watchMe((me) => {
    name = me.name;
    void act(() => {});
  });
  void act(load);
  return root;
}

function table(rows: Row[], countsGuesses: boolean): HTMLElement {
  const headings = ["Rank", "Name", "Time", ...(countsGuesses ? ["Guesses"] : [])];
  const line = (row: Row) =>
    h(
      "tr",
      { class: row.own && "own" },
      h("td", {}, row.rank?.toLocaleString("en") ?? "…"),
      h("td", {}, h("bdi", {}, row.name), row.own && h("small", {}, " (you)")),
      h("td", {}, formatResult(row.elapsedMs)),
      countsGuesses && h("td", {}, row.guesses),
    );
  return h(
    "table",
    { "aria-label": "Leaderboard" },
    h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, ...rows.map(line)),
  );
}
