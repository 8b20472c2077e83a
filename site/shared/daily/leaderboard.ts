import { announce } from "../announce";
import { messageOf, unlessQuick, waitingText } from "../api";
import { button, type Child, fill, h } from "../dom";
import { expireAll, Source } from "../facts/source";
import { keepingFocus } from "../focus";
import { openName } from "../player/name";
import { ignoreRepeatedTap } from "../taps";
import { t } from "../words";
import { boardTable } from "./board-table";
import { hasEnded, isOpen, type Run } from "./run";
import type { Session } from "./session";
import { type Leaderboard, standings } from "./standings";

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
  const body = h("div", { class: "stack" }, h("p", { class: "soft" }, t("net.loading")));
  const problem = h("p", { class: "problem", role: "alert" });
  let expanded = false;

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

  function refresh() {
    expireAll();
    unlessQuick(board.get(), () => fill(problem, waitingText)).catch(() => {}); // The watcher is told.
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
    expanded = true;
    draw();
  }

  function content(run: Run, listed: Leaderboard): Child[] {
    const name = run.player?.name ?? listed.entries.find(({ id }) => id === run.entryId)?.name ?? "";
    const { rows, total } = standings(listed, run, name, run.entryId ?? run.formerEntryId);
    const shown = rows.filter((row, i) => expanded || i < shortList || row.own);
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
        shown.length < rows.length &&
          button(t("ranks.showTop", { count: Math.min(100, rows.length) }), expand),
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
