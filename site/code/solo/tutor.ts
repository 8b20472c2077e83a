// The Hint button. One press gives a nudge, and the next the step itself.

import { messageOf, unlessQuick, waitingText } from "../../shared/api";
import { button, h } from "../../shared/dom";
import { rich, t } from "../../shared/words";
import type { Clue } from "../rules";
import { titleOf } from "../technique";
import type { Step } from "../working";
import { type Hint, nextHint } from "./hint";
import type { Notes } from "./notes";
import type { Remark } from "./remark";

/** What a tutor needs of the game. */
export interface Pupil {
  notes(): Notes;
  change(notes: Notes): void;
  say(remark: Remark): void;
}

/** `working` is empty for a puzzle without a single answer, and may reject with an ApiError. */
export function createTutor(clues: Clue[], working: () => Promise<Step[]>, pupil: Pupil) {
  const element = button(t("keys.hint"), ask, { "aria-keyshortcuts": "H" });
  let steps: Step[] | undefined;
  let fetching = false;
  let nudged: Hint | undefined;

  async function ask() {
    if (fetching) return;
    fetching = true;
    try {
      steps ??= await unlessQuick(working(), () => pupil.say({ words: [waitingText] }));
    } catch (error) {
      return pupil.say({ words: [messageOf(error)], problem: true });
    } finally {
      fetching = false;
    }
    if (element.isConnected) give(steps);
  }

  function give(steps: Step[]) {
    if (steps.length === 0) return pupil.say({ words: [t("hint.noWorking")], problem: true });
    const hint = nextHint(clues, steps, pupil.notes());
    if (!hint) return pupil.say({ words: [t("hint.allRight")] });
    if (isSame(hint, nudged)) {
      holdReady(undefined);
      pupil.change(hint.after);
      return pupil.say(explanationOf(hint));
    }
    pupil.say(nudgeFor(hint));
    holdReady(hint);
  }

  /** Sets the hint that the next press spells out. */
  function holdReady(hint: Hint | undefined) {
    nudged = hint;
    element.textContent = t(!hint ? "keys.hint" : hint.kind === "slip" ? "hint.rubOut" : "practice.showMe");
  }

  return {
    element,
    ask,
    /** Call when the nudge is no longer on show. */
    forget: () => holdReady(undefined),
    /** Call after the player has written something. A nudge stays until it has been followed. */
    follow() {
      if (!nudged || !steps) return;
      const hint = nextHint(clues, steps, pupil.notes());
      // On the way to a ring a digit is crossed out, which is no reason to take the nudge away.
      if (isSame(hint, nudged) || (hint?.kind === "slip" && nudged.kind === "step")) return;
      pupil.say({ words: [nudged.kind === "step" && t("hint.found")] });
    },
  };
}

function isSame(a: Hint | undefined, b: Hint | undefined): boolean {
  const gist = (hint?: Hint) => (hint?.kind === "slip" ? hint.text : hint?.step);
  return gist(a) === gist(b);
}

function nudgeFor(hint: Hint): Remark {
  if (hint.kind === "slip") return { words: [hint.text], problem: true };
  const { rows } = hint.step;
  return { words: rich("hint.nudge", { rows, idea: titleOf(hint.step) }), rows };
}

function explanationOf(hint: Hint): Remark {
  if (hint.kind === "slip") return { words: [t("hint.rubbedOut")] };
  const { step, fresh } = hint;
  return {
    words: [h("b", {}, titleOf(step)), " ", step.text],
    rows: step.rows,
    lesson: fresh.map(({ digit }) => `${digit}`),
  };
}
