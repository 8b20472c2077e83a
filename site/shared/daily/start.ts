import { ApiError } from "../api";
import { byId, fill, h } from "../dom";
import { startHeader } from "../header";
import { onDemand, reloadIfReachable } from "../lazy";
import { formatDate } from "../time";
import type { Board, Game } from "./game";
import { type BegunRun, hasBegun, hasEnded, isPast, type Run } from "./run";
import { Session } from "./session";
import { createTable } from "./table";
import { keepTime } from "./timekeeper";

/** Runs a daily page: loading, Begin, the board, and the hand-over to the result. */
export function startDaily<Puzzle>(game: Game<Puzzle>): void {
  const session = new Session<Puzzle>(game.id, byId("daily").dataset.date || "today");
  const playing = new AbortController();
  const { table, attempt, move } = createTable(session, playing.signal);
  const stage = byId("stage");
  const begin = byId<HTMLButtonElement>("begin");
  const leaderboard = document.querySelector<HTMLButtonElement>("#open-leaderboard");
  const later = () => attempt(async () => (await onDemand(game.later)).ending);
  let board: Board<Puzzle> | undefined;
  let pressedBegin = false;
  /** What a failed load put on the status line, for the next good one to take away. */
  let loadFailure: string | undefined;

  async function load() {
    const run = await attempt(() => session.load().catch(explainMissing), load);
    if (run && table.message.textContent === loadFailure) table.say("");
    loadFailure = run ? undefined : table.message.textContent;
  }

  function showCover(run: Run<Puzzle>) {
    begin.disabled = false;
    table.message.classList.remove("problem");
    table.message.textContent = isPast(run)
      ? "A past puzzle earns no rank or streak."
      : "The clock starts when you begin.";
  }

  function showBoard(run: BegunRun<Puzzle>) {
    if (!board) {
      const root = h("div", { class: "play" });
      table.say(
        isPast(run) && run.ranked ? "This is yesterday’s puzzle. It stays ranked until 01:00 UTC." : "",
      );
      fill(stage, root);
      if (pressedBegin) stage.focus({ preventScroll: true });
      board = game.createBoard(root, run, table);
    }
    board.update(run);
  }

  async function showEnding(run: BegunRun<Puzzle>) {
    playing.abort();
    // This much needs no chunk, so the outcome is told even if none can be had.
    table.say("");
    fill(
      stage,
      h(
        "div",
        { class: "cover" },
        h("h2", {}, run.status === "won" ? "Solved" : "Not solved"),
        table.message,
      ),
    );
    const ending = await later();
    if (ending) ending.show(session, run, board !== undefined);
    // The server holds all of an ended run, so a reload loses nothing.
    else await reloadIfReachable();
  }

  session.watch((run) => {
    const grade = run.puzzle?.grade;
    if (grade || session.pageDate === "today") {
      fill(
        byId("dateline"),
        formatDate(run.date),
        grade && " · ",
        grade && h("span", { class: "grade" }, grade),
      );
    }
    if (leaderboard) leaderboard.disabled = false;
    if (!hasBegun(run)) showCover(run);
    else if (!hasEnded(run)) showBoard(run);
    else if (!playing.signal.aborted) void showEnding(run);
  });

  begin.addEventListener("click", () => {
    pressedBegin = true;
    void move("start");
  });
  leaderboard?.addEventListener("click", async () => (await later())?.openLeaderboard(session));
  startHeader(game.later);
  keepTime(session, load);
  void load();
}

function explainMissing(error: unknown): never {
  if (!(error instanceof ApiError && error.code === "not_found")) throw error;
  throw new ApiError(error.code, "This puzzle is not out yet. Each day’s arrives at midnight UTC.", true);
}
