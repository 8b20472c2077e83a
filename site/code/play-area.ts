import { draftName } from "../shared/daily/drafts";
import type { PlayArea, RunControls } from "../shared/daily/game";
import type { BegunRun } from "../shared/daily/run";
import { handwritten } from "../shared/digits";
import { button, byId, h, showTogether } from "../shared/dom";
import { notKeptText } from "../shared/storage";
import { t } from "../shared/words";
import { drafts } from "./draft";
import { blank, objection, select } from "./entry";
import { type Puzzle, spelt } from "./rules";
import { createSurface, type Pencilled } from "./surface";

/** As many as fit beside the boxes on a phone. */
const mostTriedShown = 6;

/** The daily puzzle in play, where the server judges and counts the guesses. */
export function createPlayArea(
  root: HTMLElement,
  first: BegunRun<Puzzle>,
  controls: RunControls<Puzzle>,
): PlayArea<Puzzle> {
  const runId = draftName(first);
  const draft = drafts.load(runId);
  const { boxes } = draft ?? blank;
  let run = first;
  let pencilled: Pencilled = {
    ...select({ boxes, selected: 0 }, draft?.selected ?? boxes.indexOf("")),
    marks: draft?.marks ?? {},
  };
  let checking = false;

  const { message, signal } = controls;
  const checkButton = button(t("entry.check"), check, { class: "button primary" });
  const storageNotice = h("p", { class: "storage-notice no-print", role: "status" });
  const surface = createSurface(root, run.puzzle.clues, {
    pencilled: () => pencilled,
    change,
    check,
    message,
    moves: [controls.giveUp, checkButton],
    signal,
  });
  const guessesLeft = () => t("entry.left", { count: (run.attemptLimit ?? 0) - run.guesses.length });

  function draw() {
    const tried = run.guesses
      .slice(-mostTriedShown)
      .map((code) =>
        h(
          "span",
          { role: "img", "aria-label": t("entry.tried", { code: spelt(code) }) },
          ...[...code].map(handwritten),
        ),
      );
    surface.draw(h("p", {}, guessesLeft()), h("p", { class: "tried" }, ...tried));
    checkButton.setAttribute("aria-busy", `${checking}`);
  }

  function change(part: Partial<Pencilled>) {
    const next = { ...pencilled, ...part };
    // A complaint goes once the digits change; the tip about marks stays.
    if (next.boxes !== pencilled.boxes && message.matches(".problem")) controls.say("");
    pencilled = next;
    if (!drafts.save({ run: runId, ...pencilled })) storageNotice.textContent ||= notKeptText;
    draw();
  }

  const tellMiss = (code: string) =>
    controls.say(t("entry.miss", { code: spelt(code), left: guessesLeft() }), "problem");

  async function check() {
    if (checking) return;
    const code = pencilled.boxes.join("");
    // A second press, made as the boxes were emptied, must not hide what the first one cost.
    const missed = run.guesses.at(-1);
    if (missed && !code) return tellMiss(missed);
    const problem = objection(pencilled, run.guesses);
    // Whatever becomes of a request, the next digit typed begins another code.
    checking = !problem;
    change({ selected: problem?.box ?? 0 });
    if (problem) return controls.say(problem.text, "problem");
    controls.say("");
    await controls.guess(code);
    checking = false;
    draw();
  }

  root.append(storageNotice);
  change({});
  controls.say(storageNotice.textContent || t("entry.tip"));
  showTogether(byId("timer"), checkButton, surface.rows);

  const followOtherTab = ({ key }: StorageEvent) => {
    if (key !== drafts.key) return;
    pencilled.marks = (drafts.load(runId) ?? pencilled).marks;
    draw();
  };
  addEventListener("storage", followOtherTab, { signal });

  return {
    update(next) {
      const missed = next.guesses.slice(run.guesses.length).at(-1);
      run = next;
      if (!missed) return draw();
      change(run.guesses.includes(pencilled.boxes.join("")) ? blank : {});
      tellMiss(missed);
      surface.shake();
    },
  };
}
