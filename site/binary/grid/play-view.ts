// The grid, keypad and margin note of keypad.html, as free play and the daily puzzle both use them.

import { announce } from "../../shared/announce";
import { confirmAction } from "../../shared/dialog";
import { byId, fill, h, onClick, showTogether } from "../../shared/dom";
import { t } from "../../shared/words";
import { conflicts } from "../engine/rules";
import { wireFullScreen } from "./full-screen";
import { GridView, givenCells } from "./grid-view";
import { arrows, listenForKeys } from "./keys";
import type { Command, Move, Note } from "./moves";
import { openOptions, options } from "./options";
import { differences, type GridState, gridOf, isDone, isGiven, isHinted } from "./state";

/** What is written beside the grid. Without a note, it names any rule that is broken. */
export interface Margin {
  readonly note?: Note;
  /** Good news, on a line of its own. */
  readonly news?: string;
  /** Goes first, as a win does. Its maker announces it. */
  readonly banner?: HTMLElement;
}

export interface Display extends Margin {
  readonly state: GridState;
  /** True while the grid is covered, and no move can be made. */
  readonly locked?: boolean;
}

/** What a page does for its grid. */
interface Host {
  onMove(move: Move): void;
  onPause?(): void;
  /** What Restart warns of, on a page that has no clock. */
  readonly restartCost?: string;
}

const opening: Note = { text: t("note.opening") };
const fullButWrong: Note = { title: t("note.notYet"), text: t("note.fullButWrong") };

export class PlayView {
  private readonly area = byId("play");
  private readonly grid = new GridView(byId("grid"), (cell) => this.pick(cell));
  private readonly buttons = [...this.area.querySelectorAll<HTMLElement>("[data-move]")];
  private readonly leaveFullScreen = wireFullScreen(this.area, byId("full-screen"));
  private display: Display | undefined;
  private said = "";

  constructor(private readonly host: Host) {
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
      if (command === "pause") return host.onPause?.();
      void this.request(command);
      if (!arrows.includes(command)) return;
      this.focus();
      document.activeElement?.scrollIntoView({ block: "nearest" });
    });
    onClick("options", () => openOptions(() => this.display && this.show(this.display)));
    onClick("print", () => print());
    onClick("more", toggleMore);
  }

  focus(): void {
    if (this.display) this.grid.focus(this.display.state.selected);
  }

  /** On a short screen, scrolls just enough to show the grid and its keys together. */
  bringIntoView(): void {
    showTogether(document.querySelector("[role=timer]"), this.area.querySelector(".keypad"), byId("grid"));
  }

  /** Leaves full screen. Call it before the grid is taken off the page. */
  close(): void {
    this.display = undefined;
    this.leaveFullScreen();
  }

  show(display: Display): void {
    const { state: before, note: noteBefore } = this.display ?? {};
    const { state } = display;
    this.display = display;
    const grid = gridOf(state);
    const broken = options.conflicts ? conflicts(grid, state.equalLines) : [];
    const hadFocus = this.grid.hasFocus();

    this.grid.draw({
      grid,
      selected: state.selected,
      counts: options.counts,
      cues: {
        given: givenCells(state.givens),
        hinted: givenCells(grid).filter((cell) => isHinted(state, cell)),
        pencilled: differences(state.marks, state.bookmark ?? state.marks).filter(
          (cell) => grid[cell] !== ".",
        ),
        conflict: broken.flatMap(({ cells }) => cells),
        flagged: state.flagged,
        reason: display.note?.restsOn,
      },
    });
    this.area.classList.toggle("solved", isDone(state));
    if (hadFocus) this.focus();
    for (const button of this.buttons) {
      const command = button.dataset.move as Command;
      button.setAttribute("aria-disabled", `${!this.allows(command)}`);
      if (command === "bookmark")
        button.textContent = state.bookmark === null ? t("keys.bookmark") : t("keys.dropBookmark");
    }

    const changed = before?.givens === state.givens && before.marks !== state.marks;
    if (changed && !display.note) announce(this.grid.describe(state.selected));
    // Nothing is said about a covered grid, but other notes still show.
    if (display.locked) this.writeMargin({ note: display.note?.isHelp ? undefined : display.note });
    else this.writeMargin({ ...display, note: display.note ?? remarkOn(state, broken) });
    // On a short screen the win, or the answer to Hint or Check, can lie below the fold.
    if (changed && display.banner) byId("banner").scrollIntoView({ block: "nearest" });
    else if (display.note?.isHelp && display.note !== noteBefore)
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
    if (!this.display || this.display.locked) return false;
    const { state } = this.display;
    if (command === "undo") return state.past.length > 0;
    if (command === "redo") return state.future.length > 0;
    if (command === "restart") return state.marks !== state.givens;
    // A check of nothing would tell nothing, and still count as help.
    if (command === "check" && state.marks === state.givens) return false;
    if (command === "return") return state.bookmark !== null;
    // A stray key must not spoil a finished grid.
    return arrows.includes(command) || !isDone(state);
  }

  private async request(command: Command): Promise<void> {
    if (!this.allows(command)) return;
    if (command === "restart") {
      const question = this.host.restartCost ?? t("keys.restartCost");
      if (!(await confirmAction(t("keys.restartTitle"), question, t("keys.emptyGrid")))) return;
    }
    // Asking again deserves an answer, even the same one.
    if (command === "hint" || command === "check") this.said = "";
    this.host.onMove(command);
  }

  private pick(cell: number): void {
    if (!this.display || this.display.locked) return;
    const steps = options.tapSteps && !isGiven(this.display.state, cell);
    this.host.onMove(cell);
    if (steps) void this.request("step");
  }
}

function toggleMore(): void {
  const keys = byId("more-keys");
  keys.hidden = !keys.hidden;
  byId("more").setAttribute("aria-expanded", `${!keys.hidden}`);
  keys.scrollIntoView({ block: "nearest" });
}

function remarkOn(state: GridState, broken: ReturnType<typeof conflicts>): Note | undefined {
  const nearest = broken.find(({ cells }) => cells.includes(state.selected)) ?? broken[0];
  if (nearest) return { title: t("note.brokenRule"), text: nearest.text, tone: "wrong" };
  if (state.marks === state.givens) return state.equalLines ? undefined : opening;
  return state.marks.includes(".") || isDone(state) ? undefined : fullButWrong;
}
