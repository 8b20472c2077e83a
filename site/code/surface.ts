// The playing surface of every code puzzle: rows to mark, answer boxes and keys. What a guess costs is not its concern.

import { announce } from "../shared/announce";
import { type Child, fill, h } from "../shared/dom";
import { t } from "../shared/words";
import { type Entry, erase, select, write } from "./entry";
import { digitKeys, eraseKey, listenToKeys } from "./keys";
import { cycle, type Marks, nameOf } from "./marks";
import { answerBoxes, clueRows, drawMarks } from "./notebook";
import type { Clue } from "./rules";

/** What a player has written on the surface. */
export interface Pencilled extends Entry {
  marks: Marks;
}

/** The game that is played on a surface. It holds what is pencilled, and calls `draw` when that changes. */
export interface Host {
  pencilled(): Pencilled;
  change(next: Partial<Pencilled>): void;
  check(): void;
  /** Reports whether the game had its own use for a digit, which is then not written. */
  intercept?(digit: string): boolean;
  message: HTMLElement;
  /** The buttons that go before Erase. */
  moves: Child[];
  signal: AbortSignal;
}

export function createSurface(root: HTMLElement, clues: Clue[], host: Host) {
  const { pencilled, change } = host;
  const choose = (box: number) => change(select(pencilled(), box));
  const rubOut = () => change(erase(pencilled()));

  function type(digit: string) {
    if (host.intercept?.(digit)) return;
    announce(t("entry.typed", { digit, place: pencilled().selected }));
    change(write(pencilled(), digit));
  }

  function mark(digit: string) {
    const marks = cycle(pencilled().marks, digit);
    announce(marks[digit] ? nameOf(digit, marks[digit]) : t("notebook.unmarked", { digit }));
    change({ marks });
  }

  const rows = clueRows(clues, mark);
  const answer = answerBoxes(pencilled().boxes.length, choose);
  const moves = h("div", { class: "moves" }, ...host.moves, eraseKey(rubOut));
  fill(root, rows, answer.element, host.message, digitKeys(type), moves);
  const move = (by: number) => choose(pencilled().selected + by);
  listenToKeys(root, { type, move, erase: rubOut, enter: host.check }, host.signal);

  return {
    rows,
    draw(...beside: Child[]) {
      const { boxes, selected, marks } = pencilled();
      answer.show(boxes, selected, ...beside);
      drawMarks(root, marks);
    },
    /** For a wrong code. */
    shake() {
      if (matchMedia("(prefers-reduced-motion)").matches) return;
      answer.element.firstElementChild?.animate(
        { transform: [0, -6, 6, -3, 0].map((px) => `translateX(${px}px)`) },
        280,
      );
    },
  };
}
