// The dialogs that lead to another puzzle, or share this one.

import { confirmAction, openDialog } from "../../shared/dialog";
import { type Child, h } from "../../shared/dom";
import { copyText } from "../../shared/handover";
import { capitalised } from "../../shared/words";
import { readGrid } from "../engine/read";
import { checkPlayable } from "./playable";
import { type Grade, grades, type Kind, sizes } from "./progress";

const gradeNeeds: Record<Grade, string> = {
  easy: "Pairs, gaps and counting are enough.",
  medium: "You will need to think through a whole line.",
  hard: "You will also need the rule that lines differ.",
};

export function confirmReplacing(by: string): Promise<boolean> {
  const question = `You have not finished this one. ${by} takes its place, and your entries are lost.`;
  return confirmAction("Replace this grid?", question, "Replace it", "Keep playing");
}

/** `isUnderWay` adds the warning that makes Start an answer to "replace this grid?". */
export function openChooser(current: Kind, isUnderWay: boolean, onStart: (kind: Kind) => void): void {
  let kind = current;
  const needs = h("p", { class: "soft" }, gradeNeeds[kind.grade]);
  const dialog = openForm(
    "Size and grade",
    isUnderWay ? "Replace it and start" : "Start",
    () => {
      dialog.close();
      onStart(kind);
    },
    segments(
      "Size",
      sizes,
      kind.size,
      (size) => `${size}×${size}`,
      (size) => {
        kind = { ...kind, size };
      },
    ),
    segments("Grade", grades, kind.grade, capitalised, (grade) => {
      kind = { ...kind, grade };
      needs.textContent = gradeNeeds[grade];
    }),
    needs,
    isUnderWay && h("p", { class: "problem" }, "You have not finished your grid. Replace it?"),
  );
}

function segments<T>(
  name: string,
  all: readonly T[],
  chosen: T,
  label: (value: T) => string,
  choose: (value: T) => void,
) {
  const segment = (value: T) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) }),
      label(value),
    );
  return h("fieldset", { class: "segments" }, h("legend", {}, name), ...all.map(segment));
}

/** `onGrid` says whether it took the grid. If not, the dialog stays, and so does the text. */
export function openPaste(onGrid: (givens: string) => Promise<boolean>): void {
  const field = h("textarea", {
    class: "field grid-text",
    rows: 8,
    spellcheck: "false",
    autocapitalize: "off",
    autofocus: true,
    placeholder: "..1..0\n0..0..\n…",
  });
  const problem = h("p", { class: "problem", role: "alert" });
  const advice =
    "A row on each line, from 4×4 to 14×14, with a dot for a blank. A pasted grid earns no stars.";
  const dialog = openForm(
    "Paste a grid",
    "Play this grid",
    async () => {
      try {
        problem.textContent = "";
        if (await onGrid(checkPlayable(readGrid(field.value)))) dialog.close();
      } catch (error) {
        problem.textContent = (error as Error).message;
      }
    },
    h("label", { class: "stack" }, h("span", { class: "soft" }, advice), field),
    problem,
  );
}

function openForm(title: string, action: string, submit: () => void, ...content: Child[]): HTMLDialogElement {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  const actions = h("div", { class: "actions" }, h("button", { class: "button primary" }, action));
  return openDialog(title, h("form", { class: "stack", onsubmit }, ...content, actions));
}

/** Shows the link as well, since some browsers refuse to copy, and some claim to and do not. */
export async function copyLink(link: string): Promise<void> {
  const outcome = (await copyText(link))
    ? "The link is copied. It holds the givens, and none of your entries."
    : "This browser would not copy the link. Copy it from here:";
  const field = h("input", { class: "field", readonly: true, value: link, autofocus: true });
  openDialog("Link to this puzzle", h("label", { class: "stack" }, h("span", {}, outcome), field));
  field.select();
}
