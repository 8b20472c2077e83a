// What a player has written on a puzzle that is judged in the browser.

import type { Pencilled } from "../surface";
import { type Fact, jot } from "../working";

export interface Notes extends Pencilled {
  /** For each box, the digits that are noted as not going there. */
  barred: readonly string[];
}

export function blankNotes(length: number): Notes {
  const empty = Array<string>(length).fill("");
  return { boxes: empty, selected: 0, marks: {}, barred: empty };
}

export function isBlank({ boxes, marks, barred }: Notes): boolean {
  return ![...boxes, ...barred, ...Object.values(marks)].some(Boolean);
}

/** For what comes out of storage. It may throw on rubbish. */
export function areNotes({ boxes, selected, marks, barred }: Notes, length: number): boolean {
  const holds = (texts: readonly string[], form: RegExp) =>
    texts.length === length && texts.every((text) => typeof text === "string" && form.test(text));
  return (
    holds(boxes, /^\d?$/) &&
    holds(barred, /^\d{0,10}$/) &&
    Number.isInteger(selected) &&
    selected in boxes &&
    Object.values(marks).every((mark) => mark === "crossed" || mark === "ringed")
  );
}

/** Notes that a digit does not go in a box, or rubs that note out. */
export function bar(notes: Notes, digit: string, box: number, barred: boolean): Notes {
  const edit = (digits: string) => [...digits.replace(digit, ""), barred ? digit : ""].sort().join("");
  return { ...notes, barred: notes.barred.map((digits, i) => (i === box ? edit(digits) : digits)) };
}

export function isBarred({ barred }: Notes, digit: string, box: number): boolean {
  return barred[box]?.includes(digit) === true;
}

/** The barred digits that still matter, for each box. */
export function stillBarred({ boxes, marks, barred }: Notes): string[][] {
  const isOpen = (digit: string) => marks[digit] !== "crossed" && !boxes.includes(digit);
  return barred.map((digits, box) => (boxes[box] ? [] : [...digits].filter(isOpen)));
}

/** Writes facts in, and selects a box that is still empty. */
export function withFacts(notes: Notes, facts: Fact[]): Notes {
  const jotted = jot(facts, notes.boxes.length);
  const boxes = notes.boxes.map((digit, box) => jotted.boxes[box] || digit);
  const { barred } = facts
    .filter(({ is }) => is === "notAt")
    .reduce((before, { digit, position = 0 }) => bar(before, `${digit}`, position - 1, true), notes);
  const selected = boxes[notes.selected] && boxes.includes("") ? boxes.indexOf("") : notes.selected;
  return { boxes, selected, marks: { ...notes.marks, ...jotted.marks }, barred };
}

/** Whether the notes show a fact, or make it plain. They are taken to be right. */
export function shows(notes: Notes, { digit: number, is, position = 0 }: Fact): boolean {
  const { boxes, marks } = notes;
  const [digit, box] = [`${number}`, position - 1];
  const found = [..."0123456789"].filter((other) => marks[other] === "ringed" || boxes.includes(other));
  const isOut = marks[digit] === "crossed" || (found.length === boxes.length && !found.includes(digit));
  return {
    absent: isOut,
    present: found.includes(digit),
    at: boxes[box] === digit,
    notAt: isOut || boxes.includes(digit) || boxes[box] !== "" || isBarred(notes, digit, box),
  }[is];
}
