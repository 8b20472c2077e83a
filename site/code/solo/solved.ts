// A puzzle whose answer may be seen: against each row, or step by step.

import { announce } from "../../shared/announce";
import { createStepper } from "../../shared/daily/stepper";
import { type Child, h } from "../../shared/dom";
import { padlock } from "../../shared/padlock";
import { notebookFor } from "../review";
import { type Clue, lengthOf } from "../rules";
import { titleOf } from "../technique";
import { codeOf, factsBefore, type Step } from "../working";
import { drawBarred } from "./barred";
import { blankNotes, withFacts } from "./notes";

export function answerView(clues: Clue[], answer: string): HTMLElement {
  const root = h("div", { "data-length": answer.length });
  notebookFor(root, clues, { answer, working: [] }).show(undefined);
  return root;
}

/** The notebook, and the stepper that draws on it. */
export function workingView(clues: Clue[], working: Step[]): [HTMLElement, HTMLElement] {
  const length = lengthOf(clues);
  const root = h("div", { class: "worked", "data-length": length });
  const notebook = notebookFor(root, clues, { answer: codeOf(working, length), working });
  function show(index: number) {
    notebook.show(index);
    drawBarred(root, withFacts(blankNotes(length), factsBefore(working, index + 1)));
  }
  return [root, createStepper(working, show, titleOf)];
}

/** The lock springs open on its code, above some words. */
export function openedLock(code: string, heading: string, ...content: Child[]): HTMLElement {
  const lock = padlock(code.length);
  lock.open(code);
  return h("div", { class: "opened", tabindex: -1 }, lock.element, h("h2", {}, heading), ...content);
}

/** For a lock that has just opened: reads its words aloud, and gives the focus to the way on, or else to the lock. */
export function presentLock(lock: HTMLElement): void {
  (lock.querySelector<HTMLElement>(".primary") ?? lock).focus();
  announce(
    [...lock.querySelectorAll("h2, p, blockquote, figcaption")].map((line) => line.textContent).join(" "),
  );
}
