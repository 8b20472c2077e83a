// The grid into which a puzzle is copied, with its size, keys and switch.

import { announce } from "../../shared/announce";
import { byId, fill, h } from "../../shared/dom";
import { segments } from "../../shared/segments";
import { t } from "../../shared/words";
import { conflicts, sizeOf } from "../engine/rules";
import { GridView, givenCells } from "../grid/grid-view";
import { arrows, listenForKeys } from "../grid/keys";
import { applyMove, type Command, type Move } from "../grid/moves";
import { type Entry, resized, sizes } from "./entry";
import type { Findings } from "./findings";

export class Editor {
  private readonly grid = new GridView(byId("entry-grid"), (cell) => this.play(cell, "step"));
  private readonly equalLines = byId<HTMLInputElement>("equal-lines");
  private readonly keys = [...byId("editor").querySelectorAll<HTMLElement>("[data-move]")];

  /** `onChange` is to call `show`. */
  constructor(
    private entry: Entry,
    private readonly onChange: (entry: Entry) => void,
  ) {
    const resize = (size: number) => onChange(resized(this.entry, size));
    fill(byId("sizes"), segments(t("deal.size"), sizes, 0, String, resize));
    this.equalLines.onchange = () => onChange({ ...this.entry, equalLines: this.equalLines.checked });
    for (const key of this.keys) key.onclick = () => this.play(key.dataset.move as Command);
    listenForKeys(byId("entry-grid"), (command) => {
      if (command === "hint" || command === "pause") return;
      this.play(command);
      if (!arrows.includes(command)) return;
      this.focus();
      document.activeElement?.scrollIntoView({ block: "nearest" });
    });
  }

  focus(): void {
    this.grid.focus(this.entry.board.selected);
  }

  show(entry: Entry, findings?: Findings): void {
    this.entry = entry;
    const { marks, selected, past } = entry.board;
    const broken = conflicts(marks, entry.equalLines);
    const hadFocus = this.grid.hasFocus();
    const cues = { given: givenCells(marks), conflict: broken.flatMap(({ cells }) => cells) };
    this.grid.draw({ grid: marks, selected, cues, ownCue: findings?.cue });
    if (hadFocus) this.focus();

    const nearest = broken.find(({ cells }) => cells.includes(selected)) ?? broken[0];
    fill(byId("entry-note"), h("p", { class: nearest && "wrong" }, nearest?.text ?? t("gridSolver.tap")));
    // On a phone, the verdict needs the room to be seen together with the grid.
    byId("entry-note").hidden = findings !== undefined && !nearest;
    this.equalLines.checked = entry.equalLines;
    for (const [i, radio] of byId("sizes").querySelectorAll("input").entries()) {
      radio.checked = sizes[i] === sizeOf(marks);
    }
    this.keys.find((key) => key.dataset.move === "undo")?.setAttribute("aria-disabled", `${!past.length}`);
  }

  private play(...moves: Move[]): void {
    const before = this.entry.board;
    const board = moves.reduce((state, move) => applyMove(state, move).state, before);
    this.onChange({ ...this.entry, board });
    if (board.marks !== before.marks) announce(this.grid.describe(board.selected));
  }
}
