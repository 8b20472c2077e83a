// The grid, keypad and margin note of board.html, as free play and the daily puzzle both use them.

import { announce } from "../../shared/announce";
import { confirmAction } from "../../shared/dialog";
import { byId, fill, h, showTogether } from "../../shared/dom";
import { notKeptText } from "../../shared/storage";
import { conflicts, isSolved } from "../engine/rules";
import { type Board, differences, gridOf, isGiven, isHinted } from "./board";
import { wireFullScreen } from "./full-screen";
import { GridView, givenCells } from "./grid-view";
import { arrows, listenForKeys } from "./keys";
import type { Command, Move, Note } from "./moves";
import { openOptions, options } from "./options";

/** What is written beside the grid. Without a note, a broken rule speaks for itself. */
export interface Margin {
  readonly note?: Note;
  /** Good news, on a line of its own. */
  readonly news?: string;
  /** Goes first, as a win does. Its maker announces it. */
  readonly banner?: HTMLElement;
}

export interface Scene extends Margin {
  readonly board: Board;
  /** True while the grid is covered, and no move can be made. */
  readonly locked?: boolean;
}

const opening: Note = {
  text: "Half 0s and half 1s in every line, never three alike in a row, and no two lines the same.",
};
const fullButWrong: Note = { title: "Not yet", text: "The grid is full, but it breaks a rule somewhere." };

export class BoardView {
  private readonly area = byId("play");
  private readonly grid = new GridView(byId("grid"), (cell) => this.pick(cell));
  private readonly buttons = [...this.area.querySelectorAll<HTMLElement>("[data-move]")];
  private readonly leaveFullScreen = wireFullScreen(this.area, byId("full-screen"));
  private scene: Scene | undefined;
  private said = "";

  constructor(
    private readonly onMove: (move: Move) => void,
    onPause?: () => void,
  ) {
    for (const button of this.buttons) {
      button.addEventListener("click", () => void this.request(button.dataset.move as Command));
    }
    // A button pressed with a pointer leaves the focus on the grid, so that Space and Enter still step a square.
    this.area.addEventListener("mousedown", (event) => {
      if (!(event.target instanceof Element && event.target.closest("button"))) return;
      event.preventDefault();
      this.focus();
    });
    listenForKeys(byId("grid"), (command) => {
      if (command === "pause") return onPause?.();
      void this.request(command);
      if (!arrows.includes(command)) return;
      this.focus();
      document.activeElement?.scrollIntoView({ block: "nearest" });
    });
    byId("options").addEventListener("click", () => openOptions(() => this.scene && this.show(this.scene)));
    byId("print").addEventListener("click", () => print());
  }

  focus(): void {
    if (this.scene) this.grid.focus(this.scene.board.selected);
  }

  warnNotKept(): void {
    const notice = byId("storage-notice");
    if (notice.textContent !== notKeptText) notice.textContent = notKeptText;
  }

  /** On a short screen, scrolls just enough to show the grid and its keys together. */
  bringIntoView(): void {
    showTogether(document.querySelector("[role=timer]"), this.area.querySelector(".keypad"), byId("grid"));
  }

  /** Gives the page back, for when the board is about to leave it. */
  close(): void {
    this.scene = undefined;
    this.leaveFullScreen();
  }

  show(scene: Scene): void {
    const { board: before, note: noteBefore } = this.scene ?? {};
    const { board } = scene;
    this.scene = scene;
    const grid = gridOf(board);
    const broken = options.conflicts ? conflicts(grid) : [];
    const hadFocus = this.grid.hasFocus();

    this.grid.draw({
      grid,
      selected: board.selected,
      counts: options.counts,
      cues: {
        given: givenCells(board.givens),
        hinted: givenCells(grid).filter((cell) => isHinted(board, cell)),
        pencilled: differences(board.marks, board.bookmark ?? board.marks).filter(
          (cell) => grid[cell] !== ".",
        ),
        conflict: broken.flatMap(({ cells }) => cells),
        flagged: board.flagged,
        reason: scene.note?.restsOn,
      },
    });
    this.area.classList.toggle("solved", isSolved(grid));
    if (hadFocus) this.focus();
    for (const button of this.buttons) {
      const command = button.dataset.move as Command;
      button.setAttribute("aria-disabled", `${!this.allows(command)}`);
      if (command === "bookmark") button.textContent = board.bookmark === null ? "Bookmark" : "Drop bookmark";
    }

    const changed = before?.givens === board.givens && before.marks !== board.marks;
    if (changed && !scene.note) announce(this.grid.describe(board.selected));
    // A covered grid keeps its secrets, but the player can still be told other things.
    if (scene.locked) this.writeMargin({ note: scene.note?.isHelp ? undefined : scene.note });
    else this.writeMargin({ ...scene, note: scene.note ?? remarkOn(board, broken) });
    // On a short screen the win, or the answer to Hint or Check, can lie below the fold.
    if (changed && scene.banner) byId("banner").scrollIntoView({ block: "nearest" });
    else if (scene.note?.isHelp && scene.note !== noteBefore)
      byId("note").scrollIntoView({ block: "nearest" });
  }

  /** Also says the words aloud, unless they have just been said. */
  private writeMargin({ note, news, banner }: Margin): void {
    const title = note?.title && h("strong", {}, `${note.title}. `);
    fill(
      byId("note"),
      note && h("p", { class: note.tone }, title, note.text),
      news && h("p", { class: "news" }, news),
    );
    // Putting the same banner in again would restart its animation, and take the focus from its button.
    if (byId("banner").firstChild !== banner) fill(byId("banner"), banner);

    const text =
      note === opening ? "" : [note?.title && `${note.title}.`, note?.text, news].filter(Boolean).join(" ");
    if (text && text !== this.said) announce(text);
    this.said = text;
  }

  private allows(command: Command): boolean {
    if (!this.scene || this.scene.locked) return false;
    const { board } = this.scene;
    if (command === "undo") return board.past.length > 0;
    if (command === "redo") return board.future.length > 0;
    if (command === "restart") return board.marks !== board.givens;
    // A check of nothing would tell nothing, and still count as help.
    if (command === "check" && board.marks === board.givens) return false;
    if (command === "return") return board.bookmark !== null;
    // A stray key must not spoil a finished grid.
    return arrows.includes(command) || !isSolved(gridOf(board));
  }

  private async request(command: Command): Promise<void> {
    if (!this.allows(command)) return;
    if (command === "restart") {
      const question = "This empties the grid. The clock goes on, and a hint or a check still counts.";
      if (!(await confirmAction("Restart this puzzle?", question, "Empty the grid"))) return;
    }
    // Asking again deserves an answer, even the same one.
    if (command === "hint" || command === "check") this.said = "";
    this.onMove(command);
  }

  private pick(cell: number): void {
    if (!this.scene || this.scene.locked) return;
    const steps = options.tapSteps && !isGiven(this.scene.board, cell);
    this.onMove(cell);
    if (steps) void this.request("step");
  }
}

function remarkOn(board: Board, broken: ReturnType<typeof conflicts>): Note | undefined {
  const nearest = broken.find(({ cells }) => cells.includes(board.selected)) ?? broken[0];
  if (nearest) return { title: "Broken rule", text: nearest.text, tone: "wrong" };
  if (board.marks === board.givens) return opening;
  return board.marks.includes(".") || isSolved(gridOf(board)) ? undefined : fullButWrong;
}
