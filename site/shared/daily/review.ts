import { announce } from "../announce";
import { button, fill, h } from "../dom";
import { t } from "../words";
import type { BegunRun } from "./run";
import { createStepper, type Explained } from "./stepper";

export interface Review<Step> {
  answer: string;
  working: Step[];
}

/** Fills `root` with the solved puzzle. `show` marks the working up to a step, or the answer for undefined. */
export type Reviewer<Puzzle, Step> = (
  root: HTMLElement,
  run: BegunRun<Puzzle>,
  review: Review<Step>,
) => { show(index: number | undefined): void };

/** The review page: the game's view of its answer, and Show working. */
export function createReview<Puzzle, Step extends Explained>(
  reviewer: Reviewer<Puzzle, Step>,
  run: BegunRun<Puzzle>,
  review: Review<Step>,
  close: () => void,
): HTMLElement {
  const root = h("div");
  const controls = h("div", { class: "stack" });
  const page = h(
    "div",
    { class: "review stack" },
    h("h2", { class: "unseen" }, t("review.heading")),
    root,
    controls,
  );
  const view = reviewer(root, run, review);

  function showAnswer() {
    view.show(undefined);
    const working = button(t("review.showWorking"), showWorking, { class: "button primary" });
    fill(controls, h("div", { class: "pair" }, button(t("review.back"), close), working));
    working.focus({ preventScroll: true });
  }

  function showWorking() {
    const stepper = createStepper(review.working, view.show);
    fill(controls, stepper, button(t("review.hideWorking"), showAnswer, { class: "link" }));
    stepper.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }

  showAnswer();
  announce(t("review.shown"));
  return page;
}
