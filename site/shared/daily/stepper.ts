import { announce } from "../announce";
import { button, fill, h } from "../dom";
import { isForGame } from "../keys";

export interface Explained {
  title: string;
  text: string;
}

/** Steps forward and back through a working, by button or arrow key. `mark` shows a step on the notebook. */
export function createStepper(steps: Explained[], mark: (index: number) => void): HTMLElement {
  let index = 0;
  const words = h("div", { class: "step" });
  const back = button("Back", () => go(index - 1));
  const next = button("Next step", () => go(index + 1), { class: "button primary" });

  function go(to: number) {
    const step = steps[to];
    if (!step) return;
    index = to;
    const place = `Step ${index + 1} of ${steps.length}`;
    fill(words, h("h3", {}, step.title, h("small", { class: "soft" }, place)), h("p", {}, step.text));
    // Not `disabled`, which would drop the keyboard's focus at either end.
    back.setAttribute("aria-disabled", `${index === 0}`);
    next.setAttribute("aria-disabled", `${index === steps.length - 1}`);
    mark(index);
    announce(`${place}. ${step.title}. ${step.text}`);
  }

  function onkeydown(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && isForGame(event)) go(index + by);
  }

  go(0);
  return h(
    "div",
    { class: "stepper stack", tabindex: -1, onkeydown },
    h("div", { class: "pair" }, back, next),
    words,
  );
}
