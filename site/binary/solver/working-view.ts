import { announce } from "../../shared/announce";
import { createStepper } from "../../shared/daily/stepper";
import { button, fill, h } from "../../shared/dom";
import { t } from "../../shared/words";
import { workedGrid } from "../grid/working";
import type { GridReport } from "./findings";

/** Steps through the working of a grid that has one answer. */
export function showWorking(root: HTMLElement, report: GridReport, edit: () => void): void {
  const host = h("div", { class: "grid" });
  const controls = h("div", { class: "stack no-print" });
  const draw = workedGrid(host, report.puzzle.givens, report.solutions[0] ?? "", report.working);

  function offer(other: HTMLElement, stepper?: HTMLElement) {
    fill(controls, stepper, h("div", { class: "pair" }, button(t("solver.edit"), edit), other));
    controls.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }

  function step() {
    offer(button(t("solver.showAnswer"), answer), createStepper(report.working, draw));
  }

  function answer() {
    draw(undefined);
    offer(button(t("review.showWorking"), step, { class: "button primary" }));
    announce(t("review.shown"));
  }

  fill(
    root,
    h("h2", { class: "unseen" }, t("printed.working")),
    h("div", { class: "play-grid" }, host),
    controls,
  );
  step();
}
