import { announce } from "../announce";
import { button, type Child, fill, h } from "../dom";
import { isForGame } from "../keys";
import { t } from "../words";

export interface Explained {
  title: string;
  text: string;
}

/** Steps forward and back through a working, by button or arrow key. `mark` shows a step on the notebook. */
export function createStepper<Step extends Explained>(
  steps: Step[],
  mark: (index: number) => void,
  titleOf = (step: Step): Child => step.title,
): HTMLElement {
  let index = 0;
  const words = h("div", { class: "step" });
  const back = button(t("review.previous"), () => go(index - 1));
  const next = button(t("review.next"), () => go(index + 1), { class: "button primary" });

  function go(to: number) {
    const step = steps[to];
    if (!step) return;
    index = to;
    const place = t("review.step", { number: index + 1, count: steps.length });
    fill(words, h("h3", {}, titleOf(step), h("small", { class: "soft" }, place)), h("p", {}, step.text));
    // Not `disabled`, which would drop the keyboard's focus at either end.
    back.setAttribute("aria-disabled", `${index === 0}`);
    next.setAttribute("aria-disabled", `${index === steps.length - 1}`);
    mark(index);
    announce(`${place}. ${step.title}. ${step.text}`);
  }

  function onkeydown(event: KeyboardEvent) {
    if (!stepper.isConnected) return document.removeEventListener("keydown", onkeydown);
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && isForGame(event)) go(index + by);
  }

  const stepper = h("div", { class: "stepper stack" }, h("div", { class: "pair" }, back, next), words);
  document.addEventListener("keydown", onkeydown);
  go(0);
  return stepper;
}
