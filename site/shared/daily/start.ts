import { byId, fill, h } from "../dom";
import { gradeName } from "../grades";
import { startHeader } from "../header";
import { startAfresh } from "../identity";
import { onDemand, reloadIfReachable } from "../lazy";
import { ignoreRepeatedTap } from "../taps";
import { formatDate } from "../time";
import { t } from "../words";
import { createControls } from "./controls";
import type { DailyGame, PlayArea } from "./game";
import { showGlance } from "./glance";
import { type BegunRun, hasBegun, hasEnded, isPast, type Run } from "./run";
import { Session } from "./session";
import { keepTime } from "./timekeeper";

/** Runs a daily page: loading, Begin, the play area, and the hand-over to the result. */
export function startDaily<Puzzle>(game: DailyGame<Puzzle>): void {
  const session = new Session<Puzzle>(game.id, byId("daily").dataset.date || "today");
  const playing = new AbortController();
  const { controls, attempt, complain, move } = createControls(session, playing.signal, game.loadRest);
  const { message, say } = controls;
  const stage = byId("stage");
  const begin = byId<HTMLButtonElement>("begin");
  const leaderboard = document.querySelector<HTMLButtonElement>("#open-leaderboard");
  const loadEnding = () => onDemand(game.loadRest).then((chunk) => chunk.ending);
  let playArea: PlayArea<Puzzle> | undefined;
  let pressedBegin = false;
  let hasOfferedNewDay = false;
  let startedAt: string | undefined;
  /** What a failed read put on the status line, for the next good one to take away. */
  let readFailure: string | undefined;

  function showCover(run: Run<Puzzle>) {
    begin.disabled = false;
    showGlance(run, game.loadRest);
    if (message.matches(".problem")) return;
    message.textContent = isPast(run) ? t("run.past") : t("run.clockStarts");
  }

  function showPlayArea(run: BegunRun<Puzzle>) {
    if (!playArea) {
      const root = h("div", { class: "play" });
      say("");
      ignoreRepeatedTap();
      fill(stage, root);
      if (pressedBegin) stage.focus({ preventScroll: true });
      playArea = game.createPlayArea(root, run, controls);
    }
    playArea.update(run);
  }

  async function showEnding(run: BegunRun<Puzzle>) {
    playing.abort();
    const outcome = run.status === "won" ? t("result.solved") : t("result.notSolved");
    // This much needs no chunk, so the outcome is told even if none can be had.
    const showBareOutcome = () => fill(stage, h("div", { class: "cover" }, h("h2", {}, outcome), message));
    say("");
    // A finished puzzle stays in sight while the chunk loads.
    if (playArea) message.textContent = outcome;
    else showBareOutcome();
    stage.inert = playArea !== undefined;
    const ending = await loadEnding().catch(complain);
    stage.inert = false;
    ignoreRepeatedTap();
    if (ending) return ending.show(session, run, playArea !== undefined);
    showBareOutcome();
    // The server holds all of an ended run, so a reload loses nothing.
    await reloadIfReachable();
  }

  function show(run: Run<Puzzle>) {
    // Only a change of player, such as a deletion on another device, gives a run another start.
    if (startedAt && run.startedAt !== startedAt) return startAfresh();
    startedAt = run.startedAt;
    if (message.textContent === readFailure) say("");
    readFailure = undefined;

    const grade = run.puzzle?.grade;
    if (grade || session.pageDate === "today") {
      fill(byId("dateline"), formatDate(run.date), grade && ` · ${gradeName(grade)}`);
    }
    if (leaderboard) leaderboard.disabled = false;
    if (!hasBegun(run)) showCover(run);
    else if (!hasEnded(run)) showPlayArea(run);
    else if (!playing.signal.aborted) void showEnding(run);
    if (!hasOfferedNewDay && session.isOvertaken(run)) offerNewDay();
  }

  function offerNewDay() {
    hasOfferedNewDay = true;
    game.loadRest().then(
      (rest) => rest.offerNewDay(session, say),
      () => say(t("run.newPuzzle")),
    );
  }

  /** A failed move has its own, more useful, Try again. */
  function fail(error: unknown) {
    if (message.matches(".problem") && message.textContent !== readFailure) return;
    complain(error, () => session.expire());
    readFailure = message.textContent;
  }

  begin.addEventListener("click", () => {
    pressedBegin = true;
    void move("start");
  });
  leaderboard?.addEventListener("click", async () => (await attempt(loadEnding()))?.openLeaderboard(session));
  startHeader(game.loadRest);
  session.watch({ show, fail });
  keepTime(session);
}
