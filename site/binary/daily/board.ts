// The daily puzzle's board. The server keeps the clock and the result; this browser keeps the entries.

import { draftName } from "../../shared/daily/drafts";
import type { Game } from "../../shared/daily/game";
import { confirmAction } from "../../shared/dialog";
import { byId } from "../../shared/dom";
import { type Board, gridOf, newBoard } from "../board/board";
import { BoardView } from "../board/board-view";
import { applyMove, assists, type Move, type Note, wrongEntries } from "../board/moves";
import { isSolved } from "../engine/rules";
import { adoptDatedDrafts, drafts } from "./draft";
import type { Puzzle } from "./puzzle";

export const createBoard: Game<Puzzle>["createBoard"] = (root, begun, controls) => {
  root.append(byId<HTMLTemplateElement>("board-template").content);
  byId("note").before(controls.message);
  byId("print").after(controls.giveUp);

  adoptDatedDrafts();
  const runId = draftName(begun);
  const savedBoard = () => {
    const kept = drafts.load(runId)?.board;
    return kept?.givens === begun.puzzle.givens ? kept : undefined;
  };
  const view = new BoardView((move) => void play(move));
  let run = begun;
  let board = savedBoard() ?? newBoard(begun.puzzle.givens);
  let note: Note | undefined;
  let isAskingForHelp = false;

  async function play(move: Move): Promise<void> {
    if (assists(board, move) && !run.assisted && !(await recordAssistance())) return;
    if (controls.signal.aborted) return;
    const outcome = applyMove(board, helpful(move));
    const changed = outcome.board.marks !== board.marks;
    if (changed) controls.say("");
    if (!drafts.save({ run: runId, board: outcome.board })) view.warnNotKept();
    show(outcome.board, outcome.note);
    if (changed) submit();
  }

  /** No hint follows from wrong entries, and help that costs the rank must help: so it shows them. */
  function helpful(move: Move): Move {
    return move === "hint" && wrongEntries(board).length > 0 ? "check" : move;
  }

  /** The server must know of a hint or a check before the player sees it. */
  async function recordAssistance(): Promise<boolean> {
    if (isAskingForHelp) return false;
    isAskingForHelp = true;
    const isWanted = (await controls.refresh()) && !signal.aborted && !run.assisted && (await agreesToCost());
    const isInDoubt = isWanted && !(await controls.assist());
    if (signal.aborted) return false;
    if (isInDoubt) showStanding("The server may have recorded your help, and if so this run is not ranked.");
    if (run.assisted) controls.say("");
    else if (controls.message.matches(".problem")) controls.message.scrollIntoView({ block: "nearest" });
    isAskingForHelp = false;
    return run.assisted === true;
  }

  async function agreesToCost(): Promise<boolean> {
    const cost = "With Hint or Check entries, this run leaves the ranking. A win still keeps your streak.";
    return !run.ranked || confirmAction("Take help?", cost, "Take help", "Go on alone");
  }

  /** `doubt` stands until the server next says how the run stands. */
  function showStanding(doubt = ""): void {
    byId("assisted").textContent = run.assisted ? "You took help, so this run is not ranked." : doubt;
    byId("assisted").hidden = byId("assisted").textContent === "";
  }

  /** A note stays while the player only looks around. */
  function show(next: Board, news?: Note): void {
    note = news ?? (next.marks === board.marks ? note : undefined);
    board = next;
    view.show({ board, note });
  }

  function submit(): void {
    if (!isSolved(gridOf(board))) return;
    controls.say("That keeps every rule. Sending it…");
    controls.message.scrollIntoView({ block: "nearest" });
    void controls.guess(gridOf(board));
  }

  const { signal } = controls;
  addEventListener("storage", ({ key }) => key === drafts.key && show(savedBoard() ?? board), { signal });
  addEventListener("online", submit, { signal });
  signal.addEventListener("abort", () => {
    view.close();
    drafts.forget([runId]);
  });

  show(board);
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
