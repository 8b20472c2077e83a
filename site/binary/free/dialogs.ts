// The dialogs that lead to another puzzle, or share this one.

import { openDialog } from "../../shared/dialog";
import { h } from "../../shared/dom";
import { type Grade, gradeName, grades } from "../../shared/grades";
import { segments } from "../../shared/segments";
import { t } from "../../shared/words";
import { type Kind, sizes } from "./progress";

const gradeNeeds: Record<Grade, string> = {
  easy: t("deal.easyNeeds"),
  medium: t("deal.mediumNeeds"),
  hard: t("deal.hardNeeds"),
};

/** `isUnderWay` adds the warning that makes Start an answer to "replace this grid?". */
export function openChooser(current: Kind, isUnderWay: boolean, onStart: (kind: Kind) => void): void {
  let kind = current;
  const needs = h("p", { class: "soft" }, gradeNeeds[kind.grade]);
  const onsubmit = (event: Event) => {
    event.preventDefault();
    dialog.close();
    onStart(kind);
  };
  const form = h(
    "form",
    { class: "stack", onsubmit },
    segments(
      t("deal.size"),
      sizes,
      kind.size,
      (size) => `${size}×${size}`,
      (size) => {
        kind = { ...kind, size };
      },
    ),
    segments(t("deal.grade"), grades, kind.grade, gradeName, (grade) => {
      kind = { ...kind, grade };
      needs.textContent = gradeNeeds[grade];
    }),
    needs,
    isUnderWay && h("p", { class: "problem" }, t("deal.unfinished")),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "button primary" }, t(isUnderWay ? "deal.replaceAndStart" : "deal.start")),
    ),
  );
  const dialog = openDialog(t("deal.kind"), form);
}

/** Shows the link as well, since some browsers refuse to copy, and some claim to and do not. */
export function showLink(link: string, isCopied: boolean): void {
  const outcome = isCopied ? t("free.linkCopied") : t("free.linkNotCopied");
  const field = h("input", { class: "field", readonly: true, value: link, autofocus: true });
  openDialog(t("free.linkTitle"), h("label", { class: "stack" }, h("span", {}, outcome), field));
  field.select();
}
