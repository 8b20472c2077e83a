// Shows a game of free play: the grid, and the bar and covers around it.

import { announce } from "../../shared/announce";
import { button, byId, type Child, fill, h, onClick } from "../../shared/dom";
import { gradeName } from "../../shared/grades";
import { warnNotKept } from "../../shared/storage-notice";
import { formatDuration } from "../../shared/time";
import { t } from "../../shared/words";
import { sizeOf } from "../engine/rules";
import type { Move, Note } from "../grid/moves";
import { type Margin, PlayView } from "../grid/play-view";
import { type Attempt, isFinished, type Report } from "./attempt";
import type { FreePlay } from "./game";
import { starNews, starsHeld, winBanner } from "./star-views";

export class Screen {
  private readonly view = new PlayView({
    onMove: (move) => this.move(move),
    onPause: () => this.togglePause(),
  });
  private margin: Margin = {};
  /** The state of the game that the margin was written for. */
  private marginState = "";
  /** Lies over the grid while a puzzle loads, or fails to. */
  private status: Child[] | undefined;
  private readonly pauseCover = [
    h("h2", {}, t("free.paused")),
    button(t("free.resume"), () => this.togglePause(), { class: "button primary" }),
  ];

  constructor(
    private readonly game: FreePlay,
    private readonly onNext: () => void,
  ) {
    onClick("pause", () => this.togglePause());
    setInterval(() => this.drawClock(), 250);
  }

  /** Draws the game as it stands. `report` is the move that has just been played. */
  draw(report?: Report): void {
    const { attempt, progress, isKept } = this.game;
    const cover = this.status ?? (attempt?.paused ? this.pauseCover : undefined);
    byId("play").classList.toggle("covered", cover !== undefined);
    if (cover && byId("veil").firstChild !== cover[0]) fill(byId("veil"), ...cover);
    byId("veil").hidden = !cover;
    byId("star-count").textContent = `${starsHeld(progress)}`;
    if (!isKept) warnNotKept();
    if (!attempt) return;

    this.updateMargin(attempt, report);
    const size = sizeOf(attempt.board.givens);
    byId("kind").textContent =
      `${size}×${size} ${attempt.grade ? gradeName(attempt.grade) : t("free.pasted")}`;
    byId("assisted").hidden = !attempt.assisted;
    byId("pause").setAttribute("aria-pressed", `${attempt.paused}`);
    byId("pause").setAttribute("aria-disabled", `${isFinished(attempt)}`);
    this.drawClock();
    const isFirstDrawing = !byId("grid").hasChildNodes();
    this.view.show({ state: attempt.board, ...this.margin, locked: cover !== undefined });
    if (isFirstDrawing && scrollY === 0) this.view.bringIntoView();
  }

  /** Covers the grid with a status, or with no arguments uncovers it. */
  cover(...status: Child[]): void {
    this.status = status.length > 0 ? status : undefined;
    this.draw();
  }

  /** Leaves a note that stays until the grid next changes. */
  tell(note: Note): void {
    this.draw({ note, earned: [], won: false });
  }

  /** Brings the grid into view, ready for keys. */
  reveal(): void {
    this.view.bringIntoView();
    this.view.focus();
  }

  private move(move: Move): void {
    const report = this.game.move(move);
    this.draw(report);
    if (report?.earned.length && !reducedMotion())
      byId("stars").animate({ transform: ["none", "scale(1.35)", "none"] }, 500);
  }

  /** What is in the margin stays there while the player only looks around, and goes when the grid changes. */
  private updateMargin(attempt: Attempt, report: Report | undefined): void {
    const state = `${attempt.id} ${attempt.board.marks} ${attempt.board.bookmark}`;
    if (state === this.marginState) {
      if (report?.note) this.margin = { note: report.note, banner: this.margin.banner };
      return;
    }
    this.marginState = state;
    if (isFinished(attempt)) {
      const banner = winBanner(attempt, this.game.progress, report, this.onNext);
      this.margin = { banner };
      if (report) announce(banner.firstChild?.textContent ?? "");
    } else {
      this.margin = { note: report?.note, news: report?.earned.length ? starNews(report.earned) : undefined };
    }
  }

  private togglePause(): void {
    const { attempt } = this.game;
    if (!attempt || this.status || isFinished(attempt)) return;
    this.game.setPaused(!attempt.paused);
    const hadFocus = document.activeElement !== byId("pause");
    this.draw();
    announce(attempt.paused ? t("free.nowResumed") : t("free.nowPaused"));
    if (hadFocus && attempt.paused) this.view.focus();
    else if (hadFocus) byId("veil").querySelector("button")?.focus({ preventScroll: true });
  }

  private drawClock(): void {
    const reading = formatDuration(this.game.elapsedMs);
    if (byId("clock").textContent !== reading) byId("clock").textContent = reading;
  }
}

function reducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
