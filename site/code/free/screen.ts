// Draws free play: the puzzle, the pause, the win and its working.

import { announce } from "../../shared/announce";
import { button, byId, type Child, fill, h } from "../../shared/dom";
import { actionForm } from "../../shared/form";
import { formatDuration } from "../../shared/time";
import { t } from "../../shared/words";
import { lengthOf } from "../rules";
import { createSolo } from "../solo/game";
import { openedLock, presentLock, workingView } from "../solo/solved";
import type { Attempt } from "./attempt";
import type { FreeGame } from "./game";
import { kindName } from "./kind";
import { bestOf, drawRecords } from "./records";

export class Screen {
  private readonly stage = byId("stage");
  private scene = new AbortController();

  constructor(
    private readonly game: FreeGame,
    private readonly another: () => unknown,
  ) {}

  /** `enter` is for a change that the player asked for, and moves the focus to it. */
  draw(enter = false): void {
    const { attempt } = this.game;
    this.drawBar();
    drawRecords(byId("records"));
    if (!attempt) return;
    if (attempt.result) this.showWin(attempt);
    else if (attempt.paused) this.showCover(t("free.paused"), this.resumeButton());
    else this.showPuzzle(attempt, enter);
    if (enter && (attempt.result || attempt.paused)) this.focusPrimary();
  }

  drawBar(): void {
    const { attempt, elapsedMs } = this.game;
    byId("kind").textContent = attempt
      ? kindName(lengthOf(attempt.clues), attempt.grade)
      : t("free.newPuzzle");
    byId("clock").textContent = formatDuration(elapsedMs);
    byId("assisted").hidden = !attempt?.assisted;
    byId("pause").setAttribute("aria-pressed", `${attempt?.paused === true}`);
    byId<HTMLButtonElement>("pause").disabled = !attempt || attempt.result !== undefined;
    byId<HTMLButtonElement>("link").disabled = !attempt;
  }

  togglePause(): void {
    const { attempt } = this.game;
    if (!attempt || attempt.result) return;
    this.game.update({ paused: !attempt.paused });
    announce(attempt.paused ? t("free.nowResumed") : t("free.nowPaused"));
    this.draw(true);
  }

  showCover(text: string, ...more: Child[]): void {
    this.show(h("div", { class: "veil" }, h("p", {}, text), ...more));
  }

  private show(...content: Child[]): void {
    this.scene.abort();
    this.scene = new AbortController();
    fill(this.stage, ...content);
  }

  private focusPrimary(): void {
    this.stage.querySelector<HTMLElement>(".primary")?.focus();
  }

  private resumeButton(): HTMLElement {
    return button(t("free.resume"), () => this.togglePause(), { class: "button primary" });
  }

  private showPuzzle(attempt: Attempt, enter: boolean): void {
    this.show();
    const { game } = this;
    const { signal } = this.scene;
    const solo = createSolo({
      clues: attempt.clues,
      notes: attempt.notes,
      signal,
      keep: (notes) => game.update({ notes }),
      won: () => {
        game.win();
        this.draw();
        presentLock(this.stage);
      },
      working: async () => {
        const steps = await game.working(attempt);
        if (!signal.aborted) game.update({ assisted: true });
        this.drawBar();
        return steps;
      },
    });
    this.stage.append(solo.element);
    if (enter) solo.enter();
  }

  private showWin(attempt: Attempt): void {
    const run = async () => {
      const { signal } = this.scene;
      const steps = await this.game.working(attempt);
      if (signal.aborted) return;
      const shown = steps.length > 0 ? workingView(attempt.clues, steps) : [h("p", {}, t("hint.noWorking"))];
      this.show(h("div", { class: "stack" }, ...shown, button(t("freeCode.another"), this.another)));
      this.focusPrimary();
    };
    const working = actionForm({ label: t("review.showWorking"), look: "link", run }, []);
    this.show(
      openedLock(
        attempt.notes.boxes.join(""),
        t("freeCode.cracked", { time: formatDuration(attempt.elapsedMs) }),
        h("p", {}, this.standing(attempt)),
        button(t("freeCode.another"), this.another, { class: "button primary" }),
        working,
      ),
    );
  }

  private standing({ result, linked, assisted }: Attempt): string {
    const best = this.game.kind && bestOf(this.game.kind);
    if (linked) return t("freeCode.linkedWin");
    if (assisted) return t("freeCode.assistedWin");
    return result?.isBest || best === undefined
      ? t("freeCode.newBest")
      : t("freeCode.best", { time: formatDuration(best) });
  }
}
