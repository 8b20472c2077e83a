import { announce } from "../announce";
import { button, type Child, fill, h } from "../dom";
import { t } from "../words";
import { listOfSteps } from "../working-list";
import type { BegunRun } from "./run";
import { createStepper, type Explained } from "./stepper";

export interface Review<Step> {
  answer: string;
  working: Step[];
}

export interface ReviewView<Step> {
  /** Marks the working up to a step, or the answer for undefined. */
  show(index: number | undefined): void;
  titleOf?(step: Step): Child;
  /** Rewords a working whose steps lean on the picture. */
  forPaper?(working: readonly Step[]): Explained[];
}

/** Fills `root` with the solved puzzle. */
export type Reviewer<Puzzle, Step> = (
  root: HTMLElement,
  run: BegunRun<Puzzle>,
  review: Review<Step>,
) => ReviewView<Step>;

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
    { class: "review stack no-print" },
    h("h2", { class: "unseen" }, t("review.heading")),
    root,
    controls,
  );
  const view = reviewer(root, run, review);

  function showAnswer() {
    view.show(undefined);
    const working = button(t("review.showWorking"), showWorking, { class: "button primary" });
    const printing = button(t("working.print"), () => print(), { class: "link" });
    fill(controls, h("div", { class: "pair" }, button(t("review.back"), close), working), printing);
    working.focus({ preventScroll: true });
  }

  function showWorking() {
    const stepper = createStepper(review.working, view.show, view.titleOf);
    fill(controls, stepper, button(t("review.hideWorking"), showAnswer, { class: "link" }));
    stepper.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }

  printInPlaceOf(page, () => onPaper(reviewer, run, review));
  showAnswer();
  announce(t("review.shown"));
  return page;
}

/** The answer and the whole working. */
function onPaper<Puzzle, Step extends Explained>(
  reviewer: Reviewer<Puzzle, Step>,
  run: BegunRun<Puzzle>,
  review: Review<Step>,
): HTMLElement {
  const root = h("div");
  const view = reviewer(root, run, review);
  view.show(undefined);
  const steps = listOfSteps(view.forPaper?.(review.working) ?? review.working);
  return h("div", { class: "paper worked" }, root, h("h2", {}, t("printed.working")), steps);
}

/** For as long as `page` is on show, a paper is printed in place of it and of the leaderboard. */
function printInPlaceOf(page: HTMLElement, make: () => HTMLElement): void {
  let paper: HTMLElement | undefined;
  addEventListener("beforeprint", function place() {
    document.querySelector(".facing")?.classList.toggle("no-print", page.isConnected);
    if (page.isConnected) {
      paper ??= make();
      page.closest(".sheet")?.append(paper);
    } else {
      paper?.remove();
      removeEventListener("beforeprint", place);
    }
  });
}
