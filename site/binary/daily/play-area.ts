// The daily puzzle's grid. The server keeps the clock and the result; this browser keeps the entries.

import { draftName } from "../../shared/daily/drafts";
import type { DailyGame } from "../../shared/daily/game";
import { confirmAction } from "../../shared/dialog";
import { byId } from "../../shared/dom";
import { warnNotKept } from "../../shared/storage-notice";
import { t } from "../../shared/words";
import { applyMove, assists, type Move, type Note, wrongEntries } from "../grid/moves";
import { PlayView } from "../grid/play-view";
import { type GridState, gridOf, isDone, newState } from "../grid/state";
import { adoptDatedDrafts, drafts } from "./draft";
import type { Puzzle } from "./puzzle";

export const createPlayArea: DailyGame<Puzzle>["createPlayArea"] = (root, begun, controls) => {
  root.append(byId<HTMLTemplateElement>("play-template").content);
  byId("note").before(controls.message);
  byId("more").before(controls.giveUp);

  adoptDatedDrafts();
  const runId = draftName(begun);
  const savedState = () => {
    const kept = drafts.load(runId)?.board;
    return kept?.givens === begun.puzzle.givens ? kept : undefined;
  };
  const view = new PlayView({ onMove: (move) => void play(move) });
  let run = begun;
  let state = savedState() ?? newState(begun.puzzle.givens);
  let note: Note | undefined;
  let isAskingForHelp = false;

  async function play(move: Move): Promise<void> {
    if (assists(state, move) && !run.assisted && !(await recordAssistance())) return;
    if (controls.signal.aborted) return;
    const outcome = applyMove(state, helpful(move));
    const changed = outcome.state.marks !== state.marks;
    if (changed) controls.say("");
    if (!drafts.save({ run: runId, board: outcome.state })) warnNotKept();
    show(outcome.state, outcome.note);
    if (changed) submit();
  }

  /** No hint follows from wrong entries, and help that costs the rank must help: so it shows them. */
  function helpful(move: Move): Move {
    return move === "hint" && wrongEntries(state).length > 0 ? "check" : move;
  }

  /** The server must know of a hint or a check before the player sees it. */
  async function recordAssistance(): Promise<boolean> {
    if (isAskingForHelp) return false;
    isAskingForHelp = true;
    const isWanted = (await controls.refresh()) && !signal.aborted && !run.assisted && (await agreesToCost());
    const isInDoubt = isWanted && !(await controls.assist());
    if (signal.aborted) return false;
    if (isInDoubt) showStanding(t("assist.inDoubt"));
    if (run.assisted) controls.say("");
    else if (controls.message.matches(".problem")) controls.message.scrollIntoView({ block: "nearest" });
    isAskingForHelp = false;
    return run.assisted === true;
  }

  async function agreesToCost(): Promise<boolean> {
    const cost = t("assist.cost");
    return !run.ranked || confirmAction(t("assist.title"), cost, t("assist.take"), t("assist.goOn"));
  }

  /** `doubt` stands until the server next says how the run stands. */
  function showStanding(doubt = ""): void {
    byId("assisted").textContent = run.assisted ? t("assist.taken") : doubt;
    byId("assisted").hidden = byId("assisted").textContent === "";
  }

  /** A note stays while the player only looks around. */
  function show(next: GridState, news?: Note): void {
    note = news ?? (next.marks === state.marks ? note : undefined);
    state = next;
    view.show({ state, note });
  }

  function submit(): void {
    if (!isDone(state)) return;
    controls.say(t("gridPage.sending"));
    controls.message.scrollIntoView({ block: "nearest" });
    void controls.guess(gridOf(state));
  }

  const { signal } = controls;
  addEventListener("storage", ({ key }) => key === drafts.key && show(savedState() ?? state), { signal });
  addEventListener("online", submit, { signal });
  signal.addEventListener("abort", () => {
    view.close();
    drafts.forget([runId]);
  });

  show(state);
  if (root.parentElement === document.activeElement) view.focus();
  view.bringIntoView();
  // The page may have been closed before a finished grid got through.
  submit();

  return {
    update(newer) {
      run = newer;
      showStanding();
    },
  };
};
