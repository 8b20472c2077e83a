import { announce } from "../announce";
import { messageOf, unlessQuick, waitingText } from "../api";
import { button, type Child, fill, h } from "../dom";
import { expireAll } from "../facts/source";
import { keepingFocus } from "../focus";
import { openName } from "../player/name";
import { ignoreRepeatedTap } from "../taps";
import { t } from "../words";
import type { Board } from "./board";
import { boardTable } from "./board-table";
import { hasEnded, isOpen, type Run } from "./run";
import type { Session } from "./session";
import { type Leaderboard, standings, topSize } from "./standings";

const shortList = 10;

/** Fills `root` with the leaderboard, the player's own row, and the buttons that post and remove it. */
export function showLeaderboard<Puzzle>(
  root: HTMLElement,
  session: Session<Puzzle>,
  board: Board,
  signal?: AbortSignal,
): void {
  const body = h("div", { class: "stack" }, h("p", { class: "soft" }, t("net.loading")));
  const problem = h("p", { class: "problem", role: "alert" });
  board.isExpanded = false;

  function complain(error: unknown, again: () => unknown) {
    if (!board.fact) fill(body);
    keepingFocus(() =>
      fill(problem, `${messageOf(error)} `, button(t("action.retry"), again, { class: "link" })),
    );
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

  function waitFor(reading: Promise<unknown>) {
    unlessQuick(reading, () => fill(problem, waitingText)).catch(() => {}); // The watcher is told.
  }

  function refresh() {
    expireAll();
    waitFor(board.get());
  }

  function ownActions(run: Run, name: string): Child[] {
    if (run.status !== "won" || !run.ranked || run.removed) return [];
    if (!run.posted)
      return [button(t("ranks.post"), () => post("PUT", t("ranks.posted")), { class: "button primary" })];
    return [
      button(name ? t("ranks.changeName") : t("ranks.addName"), openName, {
        class: name ? "button" : "button primary",
      }),
      button(t("ranks.remove"), () => post("DELETE", t("ranks.removed"))),
    ];
  }

  function expand() {
    board.isExpanded = true;
    if (board.fact?.more) waitFor(board.refresh());
    else draw();
  }

  function content(run: Run, listed: Leaderboard): Child[] {
    const name = run.player?.name ?? listed.entries.find(({ id }) => id === run.entryId)?.name ?? "";
    const { rows, total } = standings(listed, run, name, run.entryId ?? run.formerEntryId);
    const shown = rows.filter((row, i) => board.isExpanded || i < shortList || row.own);
    const final = !isOpen(run);
    const rank = rows.find((row) => row.own)?.rank;
    const tally = rank
      ? t("ranks.yours", { rank, count: total, final })
      : t("ranks.tally", { count: total, final });
    return [
      h(
        "p",
        { class: "soft tally" },
        tally,
        !final && button(t("ranks.refresh"), refresh, { class: "link" }),
      ),
      total > 0 && boardTable(shown, run),
      // A name can give the answer away.
      total > 0 && !hasEnded(run) && h("p", { class: "soft" }, t("ranks.namesHidden")),
      h(
        "div",
        { class: "actions" },
        ...ownActions(run, name),
        (listed.more || shown.length < rows.length) &&
          button(t("ranks.showTop", { count: Math.min(topSize, total) }), expand),
      ),
    ];
  }

  function draw() {
    const [run, listed] = [session.fact, board.fact];
    if (!run || listed?.date !== run.date) return;
    keepingFocus(() => fill(body, ...content(run, listed)));
  }

  root.className = "leaderboard";
  root.tabIndex = -1;
  fill(root, body, problem);
  session.watch({ show: draw, signal });
  board.watch({
    show() {
      keepingFocus(() => fill(problem));
      draw();
    },
    fail: (error) => complain(error, () => expireAll()),
    signal,
  });
}
