import { handwritten } from "../../shared/digits";
import { h } from "../../shared/dom";
import { t } from "../../shared/words";
import { type Notes, stillBarred } from "./notes";

/** Writes small in each empty answer box the digits that do not go there. */
export function drawBarred(root: HTMLElement, notes: Notes): void {
  const barred = stillBarred(notes);
  for (const [place, box] of root.querySelectorAll(".box").entries()) {
    if (notes.boxes[place]) continue;
    const digits = barred[place] ?? [];
    const small = digits.map((digit) => h("span", {}, handwritten(digit)));
    box.replaceChildren(h("span", { class: "barred" }, ...small));
    box.setAttribute(
      "aria-label",
      t(digits.length > 0 ? "solo.barredBox" : "notebook.emptyBox", { place, digits }),
    );
  }
}
