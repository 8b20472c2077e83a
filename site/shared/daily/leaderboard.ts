import { announce } from "../announce";
import { messageOf, unlessQuick, waitingText } from "../api";
import { button, type Child, fill, h } from "../dom";
import { me } from "../facts/me";
import { expireAll, Source } from "../facts/source";
import { keepingFocus } from "../focus";
import { gameOf } from "../games";
import { openName } from "../player/name";
import { ignoreRepeatedTap } from "../taps";
import { decimalsToTellApart, formatResult } from "../time";
import { t } from "../words";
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

  function content(run: Run, listed: Leaderboard, name: string): Child[] {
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
      total > 0 && table(shown, run),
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
  const { countsGuesses } = gameOf(run.game);
  const decimals = decimalsToTellApart(rows.map((row) => row.elapsedMs));
  const headings = [
    t("ranks.rank"),
    t("ranks.name"),
    t("run.time"),
    ...(countsGuesses ? [t("ranks.guesses")] : []),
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
    );
  return h(
    "table",
    { "aria-label": t("run.leaderboard") },
    h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, ...rows.map(line)),
  );
}
