import { announce } from "../announce";
import { messageOf, unlessQuick, waitingText } from "../api";
import { button, type Child, fill, h } from "../dom";
import { me } from "../facts/me";
import { expireAll, Source } from "../facts/source";
import { keepingFocus } from "../focus";
import { games } from "../games";
import { openName } from "../player/name";
import { ignoreRepeatedTap } from "../taps";
import { decimalsToTellApart, formatResult } from "../time";
import { count } from "../words";
import { hasEnded, isOpen, type Run } from "./run";
import type { Session } from "./session";
import { type Leaderboard, type Row, standings } from "./standings";

const shortList = 10;

/** The leaderboard of whichever day the run belongs to, once that is known. */
export function leaderboardOf<Puzzle>(session: Session<Puzzle>): Source<Leaderboard> {
  return new Source(() => session.get().then(() => session.ask("leaderboard")));
}

/** Fills `root` with the leaderboard, the player's own row, and the buttons that post and remove it. */
export function showLeaderboard<Puzzle>(
  root: HTMLElement,
  session: Session<Puzzle>,
  board: Source<Leaderboard>,
  signal?: AbortSignal,
): void {
  const body = h("div", { class: "stack" }, h("p", { class: "soft" }, "Loading…"));
  const problem = h("p", { class: "problem", role: "alert" });
  let expanded = false;

  function complain(error: unknown, again: () => unknown) {
    if (!board.fact) fill(body);
    keepingFocus(() => fill(problem, `${messageOf(error)} `, button("Try again", again, { class: "link" })));
  }

  async function post(method: "PUT" | "DELETE", done: string) {
    try {
      await unlessQuick(session.send(method, "entry"), () => fill(problem, waitingText));
      ignoreRepeatedTap();
      keepingFocus(() => fill(problem));
      announce(done);
    } catch (error) {
      complain(error, () => post(method, done));
    }
  }

  function refresh() {
    expireAll();
    unlessQuick(board.get(), () => fill(problem, waitingText)).catch(() => {}); // The watcher is told.
  }

  function ownActions(run: Run, name: string): Child[] {
    if (run.status !== "won" || !run.ranked || run.removed) return [];
    if (!run.posted)
      return [button("Post my result", () => post("PUT", "Posted."), { class: "button primary" })];
    return [
      button(name ? "Change name" : "Add your name", openName, { class: name ? "button" : "button primary" }),
      button("Remove my entry", () => post("DELETE", "Removed from the leaderboard.")),
    ];
  }

  function expand() {
    expanded = true;
    draw();
  }

  function content(run: Run, listed: Leaderboard, name: string): Child[] {
    const { rows, total } = standings(listed, run, name, run.entryId ?? run.formerEntryId);
    const shown = rows.filter((row, i) => expanded || i < shortList || row.own);
    const final = !isOpen(run);
    const rank = rows.find((row) => row.own)?.rank;
    const tally = rank
      ? `You are number ${rank.toLocaleString("en")} of ${total.toLocaleString("en")}`
      : count(total, "result");
    const empty = final ? "Nobody posted a time that day." : "Nobody has posted a time yet.";
    return [
      h(
        "p",
        { class: "soft tally" },
        total > 0 ? `${tally}${final ? ". Final standings." : " so far."}` : empty,
        !final && button("Refresh", refresh, { class: "link" }),
      ),
      total > 0 && table(shown, run),
      // A name can give the answer away.
      total > 0 && !hasEnded(run) && h("p", { class: "soft" }, "Names are shown once you have finished."),
      h(
        "div",
        { class: "actions" },
        ...ownActions(run, name),
        shown.length < rows.length && button(`Show the top ${Math.min(100, rows.length)}`, expand),
      ),
    ];
  }

  function draw() {
    const [run, listed] = [session.fact, board.fact];
    if (!run || listed?.date !== run.date || (run.status === "won" && !me.fact)) return;
    keepingFocus(() => fill(body, ...content(run, listed, me.fact?.name ?? "")));
  }

  const watcher = {
    show() {
      if (!board.failed && !me.failed) keepingFocus(() => fill(problem));
      draw();
    },
    fail: (error: unknown) => complain(error, () => expireAll()),
    signal,
  };
  root.className = "leaderboard";
  root.tabIndex = -1;
  fill(root, body, problem);
  session.watch({ show: draw, signal });
  board.watch(watcher);
  if (session.fact?.status === "won") me.watch(watcher);
}

function table(rows: Row[], run: Run): HTMLElement {
  const { countsGuesses } = games[run.game];
  const decimals = decimalsToTellApart(rows.map((row) => row.elapsedMs));
  const headings = ["Rank", "Name", "Time", ...(countsGuesses ? ["Guesses"] : [])];
  const line = (row: Row) =>
    h(
      "tr",
      { class: row.own && "own" },
      h("td", {}, row.rank?.toLocaleString("en") ?? "…"),
      hasEnded(run)
        ? h("td", {}, h("bdi", {}, row.name), row.own && h("small", {}, " (you)"))
        : h("td", { class: "soft" }, "Hidden"),
      h("td", {}, formatResult(row.elapsedMs, decimals)),
      countsGuesses && h("td", {}, row.guesses),
    );
  return h(
    "table",
    { "aria-label": "Leaderboard" },
    h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, ...rows.map(line)),
  );
}
