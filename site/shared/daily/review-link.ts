import { announce } from "../announce";
import { messageOf, unlessQuick, waitingText } from "../api";
import { button, byId, fill, h } from "../dom";
import { t } from "../words";
import { draftName } from "./drafts";
import { createReview, type Review, type Reviewer } from "./review";
import type { BegunRun } from "./run";
import type { Session } from "./session";
import type { Explained } from "./stepper";

/** The button that swaps `result` for the review, and the way back. What delays or stops it is told beneath it. */
export function reviewLink<Puzzle, Step extends Explained>(
  session: Session<Puzzle>,
  run: BegunRun<Puzzle>,
  reviewer: Reviewer<Puzzle, Step>,
  result: HTMLElement,
): HTMLElement[] {
  const stage = byId("stage");
  const open = button(t("review.open"), openReview, {
    class: run.status === "won" ? "button" : "button primary",
  });
  const note = h("p", { class: "message" });
  let review: Review<Step> | undefined;
  // The history outlives the run: the next day's puzzle has the same address.
  const isAtReview = () => history.state?.review === draftName(run);

  async function openReview() {
    try {
      review ??= await unlessQuick(session.ask<Review<Step>>("review"), () => fill(note, waitingText));
    } catch (error) {
      fill(note, h("span", { class: "problem" }, messageOf(error)));
      return announce(messageOf(error));
    }
    fill(note);
    // A step in the history of its own, so that Back returns to the result.
    if (!isAtReview()) history.pushState({ review: draftName(run) }, "");
    fill(
      stage,
      createReview(reviewer, run, review, () => history.back()),
    );
    // Or it would be celebrated again on the way back.
    result.classList.remove("just-won");
    stage.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function followHistory() {
    if (isAtReview()) return openReview();
    fill(stage, result);
    open.focus({ preventScroll: true });
  }

  addEventListener("popstate", followHistory);
  if (isAtReview()) void openReview();
  return [open, note];
}
