// Rows with one answer: played, stepped through, or given away on request.

import { announce } from "../../shared/announce";
import { button, byId, h, showTogether } from "../../shared/dom";
import { actionForm } from "../../shared/form";
import { reportOn } from "../../shared/solver/report";
import { t } from "../../shared/words";
import { offerLink } from "../link-dialog";
import { type Clue, lengthOf, type Puzzle, spelt } from "../rules";
import { createSolo } from "../solo/game";
import { blankNotes } from "../solo/notes";
import { answerView, openedLock, presentLock, workingView } from "../solo/solved";
import { codeOf, type Step } from "../working";
import { lay, nextScene } from "./bench";
import { desk, keep } from "./desk";

/** `known` is the working, which a reload loses. `edit` returns to the editor. */
export function solving(clues: Clue[], known: Step[] | undefined, edit: () => void) {
  let steps = known;

  async function working(): Promise<Step[]> {
    steps ??= (await reportOn<Puzzle, Step>("code", { puzzle: { clues } })).working;
    return steps;
  }

  function ways(...first: HTMLElement[]): HTMLElement {
    const link = button(t("link.offer"), () => offerLink({ clues }), { "aria-haspopup": "dialog" });
    return h("div", { class: "ways" }, ...first, button(t("solver.edit"), edit), link);
  }

  function workingButton(signal: AbortSignal): HTMLElement {
    const run = () => working().then((all) => signal.aborted || showWorking(all));
    return actionForm({ label: t("review.showWorking"), look: "plain", run }, []);
  }

  function play() {
    const signal = nextScene();
    const notes = desk.notes ?? blankNotes(lengthOf(clues));
    const solo = createSolo({ clues, notes, keep: (notes) => keep({ notes }), won, working, signal });
    keep({ playing: true });
    lay([solo.element], [workingButton(signal), ways()]);
    solo.enter();
    return solo;
  }

  function won(code: string) {
    const lock = openedLock(code, t("solo.cracked"));
    keep({ notes: undefined, playing: false });
    lay([lock], [workingButton(nextScene()), ways()]);
    presentLock(lock);
  }

  function showWorking(all: Step[]) {
    nextScene();
    const [notebook, stepper] = workingView(clues, all);
    const answer = button(t("solver.showAnswer"), () => showAnswer(codeOf(all, lengthOf(clues))));
    lay([notebook], [stepper, ways(button(t("solver.play"), play), answer)]);
    stepper.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    showTogether(stepper, notebook);
  }

  function showAnswer(code: string) {
    lay([answerView(clues, code)], [workingButton(nextScene()), ways()]);
    byId("puzzle").focus();
    announce(t("step.answer", { code: spelt(code) }));
  }

  return { play, hint: () => play().hint(), working: () => working().then(showWorking) };
}
