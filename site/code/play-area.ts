import { announce } from "../shared/announce";
import { draftName } from "../shared/daily/drafts";
import type { PlayArea, RunControls } from "../shared/daily/game";
import type { BegunRun } from "../shared/daily/run";
import { handwritten } from "../shared/digits";
import { button, byId, fill, h, icon, showTogether } from "../shared/dom";
import { digitOf, isForGame, isOnControl } from "../shared/keys";
import { notKeptText } from "../shared/storage";
import { t } from "../shared/words";
import { drafts } from "./draft";
import { blank, type Entry, erase, objection, select, write } from "./entry";
import { cycle, nameOf } from "./marks";
import { answerBoxes, clueRows, digitCell, drawMarks } from "./notebook";
import { type Puzzle, spelt } from "./rules";

const eraseIcon = "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5";
/** As many as fit beside the boxes on a phone. */
const mostTriedShown = 6;

/** The code puzzle in play: clues, answer boxes and keys. */
export function createPlayArea(
  root: HTMLElement,
  first: BegunRun<Puzzle>,
  controls: RunControls<Puzzle>,
): PlayArea<Puzzle> {
  const runId = draftName(first);
  const draft = drafts.load(runId);
  const { boxes } = draft ?? blank;
  let run = first;
  let marks = draft?.marks ?? {};
  let entry: Entry = select({ boxes, selected: 0 }, draft?.selected ?? boxes.indexOf(""));
  let checking = false;

  const answer = answerBoxes(boxes.length, (box) => change(select(entry, box)));
  const checkButton = button(t("entry.check"), check, { class: "button primary" });
  const storageNotice = h("p", { class: "storage-notice no-print", role: "status" });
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
    answer.show(entry.boxes, entry.selected, h("p", {}, guessesLeft()), h("p", { class: "tried" }, ...tried));
    drawMarks(root, marks);
    checkButton.setAttribute("aria-busy", `${checking}`);
  }

  function keep() {
    if (!drafts.save({ run: runId, ...entry, marks })) storageNotice.textContent ||= notKeptText;
    draw();
  }

  function change(next: Entry) {
    // A complaint goes once the digits change; the tip about marks stays.
    if (next.boxes !== entry.boxes && controls.message.matches(".problem")) controls.say("");
    entry = next;
    keep();
  }

  function type(digit: string) {
    announce(t("entry.typed", { digit, place: entry.selected }));
    change(write(entry, digit));
  }

  function mark(digit: string) {
    marks = cycle(marks, digit);
    announce(marks[digit] ? nameOf(digit, marks[digit]) : t("notebook.unmarked", { digit }));
    keep();
  }

  const tellMiss = (code: string) =>
    controls.say(t("entry.miss", { code: spelt(code), left: guessesLeft() }), "problem");

  async function check() {
    if (checking) return;
    // A second press, made as the boxes were emptied, must not hide what the first one cost.
    const missed = run.guesses.at(-1);
    if (missed && entry.boxes.join("") === "") return tellMiss(missed);
    const problem = objection(entry, run.guesses);
    if (problem) {
      change(select(entry, problem.box));
      return controls.say(problem.text, "problem");
    }
    checking = true;
    controls.say("");
    // Whatever becomes of the request, the next digit typed begins another code.
    change(select(entry, 0));
    await controls.guess(entry.boxes.join(""));
    checking = false;
    draw();
  }

  /** Takes the focus off a button, so that Enter checks the code and does not press that button again. */
  const rest = () => root.focus({ preventScroll: true });

  function onKey(event: KeyboardEvent) {
    if (!isForGame(event)) return;
    const digit = digitOf(event);
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Enter" && !isOnControl(event)) {
      if (!event.repeat) void check();
    } else if (digit) type(digit);
    else if (move) change(select(entry, entry.selected + move));
    else if (event.key === "Backspace" || event.key === "Delete") change(erase(entry));
    else return;
    event.preventDefault();
    rest();
  }

  root.tabIndex = -1;
  fill(
    root,
    clueRows(run.puzzle.clues, mark),
    answer.element,
    controls.message,
    h(
      "div",
      { class: "keys", role: "group", "aria-label": t("entry.digits") },
      ...[..."1234567890"].map((digit) => digitCell(digit, type)),
    ),
    h(
      "div",
      { class: "moves" },
      controls.giveUp,
      checkButton,
      button(icon(eraseIcon), () => change(erase(entry)), { "aria-label": t("keys.erase") }),
    ),
    storageNotice,
  );
  keep();
  controls.say(storageNotice.textContent || t("entry.tip"));
  showTogether(byId("timer"), checkButton, root.firstElementChild);

  const { signal } = controls;
  // A click made by the keyboard has no count, and keeps its focus.
  root.addEventListener("click", (event) => event.detail > 0 && rest(), { capture: true });
  document.addEventListener("keydown", onKey, { signal });
  const followOtherTab = ({ key }: StorageEvent) => {
    if (key !== drafts.key) return;
    marks = drafts.load(runId)?.marks ?? marks;
    draw();
  };
  addEventListener("storage", followOtherTab, { signal });

  return {
    update(next) {
      const missed = next.guesses.slice(run.guesses.length).at(-1);
      run = next;
      if (!missed) return draw();
      if (run.guesses.includes(entry.boxes.join(""))) entry = blank;
      keep();
      tellMiss(missed);
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
        answer.element.firstElementChild?.animate(
          { transform: [0, -6, 6, -3, 0].map((px) => `translateX(${px}px)`) },
          280,
        );
      }
    },
  };
}
