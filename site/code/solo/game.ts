// A puzzle that is judged in the browser, with no limit on guesses: free play, the solver's and a made one.

import { announce } from "../../shared/announce";
import { button, fill, h, icon, showTogether } from "../../shared/dom";
import { isForGame } from "../../shared/keys";
import { ignoreRepeatedTap } from "../../shared/taps";
import { t } from "../../shared/words";
import { citeRows, stressMarks } from "../cite";
import { type Clue, lengthOf } from "../rules";
import { createSurface } from "../surface";
import { brokenRows, howItBreaks, type Step } from "../working";
import { drawBarred } from "./barred";
import { bar, isBarred, type Notes } from "./notes";
import type { Remark } from "./remark";
import { createTutor } from "./tutor";

export interface Solo {
  clues: Clue[];
  notes: Notes;
  keep(notes: Notes): void;
  won(code: string): void;
  /** Called for the first hint. Without it there are none. */
  working?(): Promise<Step[]>;
  /** Abort it when the game leaves the page. */
  signal: AbortSignal;
}

const pencilIcon = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";

export function createSolo({ clues, notes: first, keep, won, working, signal }: Solo) {
  let notes = first;
  let remark: Remark = { words: [t("entry.tip")] };
  let noting = false;

  const root = h("div", { class: "play solo", "data-length": lengthOf(clues) });
  const message = h("div", { class: "message" }, h("p", {}, ...remark.words));
  const main = button("", check, { class: "button primary" });
  const noteKey = button(icon(pencilIcon), toggleNoting, {
    "aria-label": t("solo.note"),
    title: t("solo.note"),
    "aria-keyshortcuts": "N",
  });
  const tutor = working && createTutor(clues, working, { notes: () => notes, change, say });
  const surface = createSurface(root, clues, {
    pencilled: () => notes,
    change,
    check,
    intercept: noteDigit,
    message,
    moves: [tutor?.element, main, noteKey],
    signal,
  });
  const isReading = () => remark.lesson !== undefined && notes.boxes.includes("");

  function draw() {
    surface.draw(noting && t("solo.noting", { place: notes.selected }));
    stressMarks(root, remark.lesson);
    drawBarred(root, notes);
    citeRows(surface.rows, remark.rows);
    root.classList.toggle("explaining", remark.lesson !== undefined);
    root.classList.toggle("noting", noting);
    noteKey.setAttribute("aria-pressed", `${noting}`);
    main.textContent = isReading() ? t("solo.carryOn") : t("entry.check");
  }

  function say(next: Remark) {
    remark = next;
    tutor?.forget();
    fill(message, h("p", {}, ...next.words));
    message.classList.toggle("problem", next.problem === true);
    if (message.textContent) announce(message.textContent);
    draw();
    if (next.lesson) showTogether(main, message);
  }

  function change(part: Partial<Notes>) {
    const before = notes;
    notes = { ...notes, ...part };
    keep(notes);
    const wrote = notes.boxes !== before.boxes || notes.marks !== before.marks;
    if (remark.lesson || (remark.problem && wrote)) say({ words: [] });
    tutor?.follow();
    draw();
  }

  function toggleNoting() {
    noting = !noting;
    if (noting) announce(t("solo.noting", { place: notes.selected }));
    if (remark.lesson) say({ words: [] });
    draw();
  }

  function noteDigit(digit: string): boolean {
    if (!noting) return false;
    const place = notes.selected;
    const why = whyNoNote(notes, digit);
    if (why) say({ words: [why], problem: true });
    else {
      const barred = !isBarred(notes, digit, place);
      announce(t(barred ? "notebook.notAt" : "solo.unbarred", { digit, place }));
      if (remark.problem) say({ words: [] });
      change(bar(notes, digit, place, barred));
    }
    return true;
  }

  function check() {
    if (isReading()) return say({ words: [] });
    const { boxes } = notes;
    const code = boxes.join("");
    const refuse = (selected: number, text: string, rows?: number[]) => {
      change({ selected });
      say({ words: [text], problem: true, rows });
    };
    const repeat = boxes.findIndex((digit, box) => boxes.indexOf(digit) < box);
    if (boxes.includes("")) return refuse(boxes.indexOf(""), t("solo.incomplete"));
    if (repeat >= 0) return refuse(repeat, t("solo.repeatedDigit"));
    const [row] = brokenRows(clues, code);
    if (row) {
      refuse(0, howItBreaks(clues, row, code), [row]);
      return surface.shake();
    }
    ignoreRepeatedTap();
    won(code);
  }

  function onKey(event: KeyboardEvent) {
    if (!isForGame(event) || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === "h") void tutor?.ask();
    else if (key === "n") toggleNoting();
  }
  document.addEventListener("keydown", onKey, { signal });
  draw();

  return {
    element: root,
    hint: () => tutor?.ask(),
    /** Gives the game the focus, with its rows and keys in view. */
    enter() {
      root.focus({ preventScroll: true });
      showTogether(main, surface.rows);
    },
  };
}

/** A note that could not be seen is refused, or the key would seem dead. */
function whyNoNote({ boxes, selected, marks }: Notes, digit: string): string | undefined {
  if (boxes[selected]) return t("solo.boxIsFull");
  if (marks[digit] === "crossed") return t("solo.alreadyOut", { digit });
  return boxes.includes(digit) ? t("solo.alreadyPlaced", { digit }) : undefined;
}
