import { pathTo } from "../shared/address";
import { announce } from "../shared/announce";
import { button, byId, fill, h } from "../shared/dom";
import { startHeader } from "../shared/header";
import { digitOf, isForGame } from "../shared/keys";
import { t } from "../shared/words";
import { citeRows } from "./cite";
import { answer, openQuestion, type Progress } from "./lesson";
import { hasPlayed } from "./newcomer";
import { answerBoxes, clueRows, drawMarks } from "./notebook";
import { type Clue, lengthOf } from "./rules";
import { titleOf } from "./technique";
import { factsBefore, jot, type Step } from "./working";

const { clues, working }: { clues: Clue[]; working: Step[] } = JSON.parse(byId("lesson").textContent ?? "");
const rows = clueRows(clues, (digit) => choose(Number(digit)));
const boxes = answerBoxes(lengthOf(clues));
const words = h("div", { class: "step" });
const back = button(t("review.previous"), () => go({ step: progress.step - 1, found: [] }));
const forward = button("", advance);
const finish = h("a", { class: "button primary", href: pathTo("/") }, t("run.playToday"));
let progress: Progress = { step: 0, found: [] };

function choose(digit: number) {
  if (!openQuestion(working, progress)) return;
  const next = answer(working, progress, digit);
  go(next ?? progress, next ? "" : t("practice.wrong", { digit }));
}

function advance() {
  const { step } = progress;
  go(
    openQuestion(working, progress)
      ? { step, found: working[step]?.facts ?? [] }
      : { step: step + 1, found: [] },
  );
}

function go(next: Progress, correction = "") {
  const step = working[next.step];
  if (!step) return;
  progress = next;
  const question = openQuestion(working, progress);
  const done = !question && progress.step === working.length - 1;
  const facts = [...factsBefore(working, progress.step), ...(question ? progress.found : step.facts)];
  const known = jot(facts, lengthOf(clues));
  const asked = question?.facts[0]?.position;

  drawMarks(rows, known.marks);
  citeRows(rows, done ? undefined : step.rows);
  boxes.show(known.boxes, asked && asked - 1, h("p", { class: "jotted" }, known.notes.join(" · ")));
  fill(
    words,
    h(
      "h2",
      {},
      question ? t("practice.yourTurn") : titleOf(step),
      h("small", { class: "soft" }, t("review.step", { number: progress.step + 1, count: working.length })),
    ),
    h("p", {}, question?.prompt ?? step.text),
    question && h("p", { class: correction ? "problem" : "soft" }, correction || t("practice.how")),
  );
  announce(correction || (question?.prompt ?? step.text));

  back.setAttribute("aria-disabled", `${progress.step === 0}`);
  forward.textContent = question ? t("practice.showMe") : t("review.next");
  forward.classList.toggle("primary", !question);
  forward.hidden = done;
  finish.hidden = !done;
  if (!question) (done ? finish : forward).focus({ preventScroll: true });
  if (done) hasPlayed.save(true);
}

document.addEventListener("keydown", (event) => {
  const digit = digitOf(event);
  if (digit && isForGame(event)) choose(Number(digit));
});
fill(byId("practice"), rows, boxes.element, words, h("div", { class: "pair" }, back, forward, finish));
go(progress);
startHeader(() => import("../shared/panels"));
