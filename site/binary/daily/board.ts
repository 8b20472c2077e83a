// The daily puzzle's board. The server keeps the clock and the result; this browser keeps the entries.

import type { Game } from "../../shared/daily/game";
import { confirmAction } from "../../shared/dialog";
import { byId } from "../../shared/dom";
import { type Board, gridOf, newBoard } from "../board/board";
import { BoardView } from "../board/board-view";
import { applyMove, assists, type Move, type Note } from "../board/moves";
import { isSolved } from "../engine/rules";
import { draftOf } from "./draft";
import type { Puzzle } from "./puzzle";

export const createBoard: Game<Puzzle>["createBoard"] = (root, begun, table) => {
  root.append(byId<HTMLTemplateElement>("board-template").content);
  byId("note").before(table.message);
  byId("print").after(table.giveUp);

  const draft = draftOf(begun);
  const view = new BoardView((move) => void play(move));
  let run = begun;
  let board = draft.load() ?? newBoard(begun.puzzle.givens);
  let note: Note | undefined;
  let isAskingForHelp = false;

  async function play(move: Move): Promise<void> {
    if (assists(board, move) && !run.assisted && !(await recordAssistance())) return;
    if (table.signal.aborted) return;
    const outcome = applyMove(board, move);
    const changed = outcome.board.marks !== board.marks;
    if (changed) table.say("");
    if (!draft.save(outcome.board)) view.warnNotKept();
    show(outcome.board, outcome.note);
    if (changed) submit();
  }

  /** The server must know of a hint or a check before the player sees it. */
  async function recordAssistance(): Promise<boolean> {
    if (isAskingForHelp) return false;
    isAskingForHelp = true;
    const cost = "With Hint or Check entries, this run leaves the ranking. A win still keeps your streak.";
    const agreed = !run.ranked || (await confirmAction("Take help?", cost, "Take help", "Go on alone"));
    const recorded = agreed && (await table.assist());
    if (recorded) table.say("");
    else if (agreed) table.message.scrollIntoView({ block: "nearest" });
    isAskingForHelp = false;
    return recorded;
  }

  /** A note stays while the player only looks around. */
  function show(next: Board, news?: Note): void {
    note = news ?? (next.marks === board.marks ? note : undefined);
    board = next;
    view.show({ board, note });
  }

  function submit(): void {
    if (!isSolved(gridOf(board))) return;
    table.say("That keeps every rule. Sending it…");
    table.message.scrollIntoView({ block: "nearest" });
    void table.guess(gridOf(board));
  }

  const { signal } = table;
  addEventListener("storage", ({ key }) => key === draft.key && show(draft.load() ?? board), { signal });
  addEventListener("online", submit, { signal });
  signal.addEventListener("abort", () => {
    view.close();
    draft.clear();
  });

  show(board);
  if (root.parentElement === document.activeElement) view.focus();
  // The page may have been closed before a finished grid got through.
  submit();

  return {
    update(newer) {
      run = newer;
      byId("assisted").hidden = !run.assisted;
    },
  };
};
