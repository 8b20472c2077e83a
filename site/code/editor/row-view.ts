// One row of the editor: a clue row whose digits and label can be selected.

import { handwritten } from "../../shared/digits";
import { button, h } from "../../shared/dom";
import { t } from "../../shared/words";
import { type Clue, label, spelt } from "../rules";
import { labelSlot, type Rows, shownIn } from "./rows";

export function kindOf({ rightPlace, wrongPlace }: Clue): string {
  return `kind-${rightPlace}${wrongPlace}`;
}

/** `clue` is undefined while the row has no label. */
export function rowView(rows: Rows, row: number, clue: Clue | undefined, select: (slot: number) => void) {
  const isSelected = (slot: number) => rows.row === row && rows.slot === slot;
  const slotButton = (slot: number, kind: string, content: Node | string, name?: string) =>
    button(content, () => select(slot), {
      class: kind,
      "aria-label": name,
      "aria-pressed": `${isSelected(slot)}`,
    });

  const cells = Array.from({ length: rows.length }, (_, place) => {
    const digit = shownIn(rows, row, place);
    const name = t(digit ? "notebook.box" : "notebook.emptyBox", { place, digit });
    return slotButton(place, "cell", digit && handwritten(digit), name);
  });
  const name =
    clue?.digits.length === rows.length
      ? t("notebook.row", { row: row + 1, digits: spelt(clue.digits), label: label(clue) })
      : t("editor.unfinishedRow", { row: row + 1 });
  return h(
    "li",
    { class: `clue ${clue ? kindOf(clue) : "aside"}` },
    h("span", { class: "cells", role: "group", "aria-label": name }, ...cells),
    rows.asksLabels
      ? slotButton(labelSlot, "label", clue ? label(clue) : t("editor.noLabel"))
      : h("span", { class: "label" }, clue && label(clue)),
  );
}
