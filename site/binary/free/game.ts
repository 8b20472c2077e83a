// Free play as one tab sees it: the attempt, the progress and the clock, in step with storage.
// Every change first takes in what other tabs have saved, so a stale tab undoes nothing.

import type { Grade } from "../../shared/grades";
import { sizeOf } from "../engine/rules";
import type { Move } from "../grid/moves";
import { type Attempt, adopt, isFinished, newAttempt, play, type Report } from "./attempt";
import { type Deck, deal, meet, newDeck } from "./deck";
import { type Kind, keyOf, mergeProgress, noProgress, type Progress } from "./progress";
import type { ProgressFile } from "./progress-file";
import type { Saves } from "./saved";
import { starsEarned } from "./stars";

export class FreePlay {
  attempt: Attempt | undefined;
  progress: Progress = noProgress;
  /** False while the browser refuses to save. */
  isKept = true;

  /** The stored attempt as this tab last knew it. A difference is another tab's doing. */
  private lastStored: string | undefined;
  /** The moment up to which the attempt's time is counted. */
  private countedTo: number;
  private visible = true;

  /** `now` is a steady clock in whole milliseconds, and `random` is as Math.random. */
  constructor(
    private readonly saves: Saves,
    private readonly now: () => number,
    private readonly random: () => number,
  ) {
    this.countedTo = now();
    this.refresh();
  }

  get elapsedMs(): number {
    const { attempt } = this;
    if (!attempt) return 0;
    const running = this.visible && !attempt.paused && !isFinished(attempt);
    return attempt.elapsedMs + (running ? this.now() - this.countedTo : 0);
  }

  /** Takes in what other tabs have saved, and brings the clock up to date. */
  refresh(): void {
    this.progress = mergeProgress(this.progress, this.saves.progress.load() ?? {});
    const stored = this.saves.attempt.load();
    const text = JSON.stringify(stored);
    if (stored && text !== this.lastStored) this.attempt = adopt(this.attempt, stored);
    else if (this.attempt) this.attempt = { ...this.attempt, elapsedMs: this.elapsedMs };
    this.lastStored = text;
    this.countedTo = this.now();
  }

  /** Plays a move, unless another tab has replaced the puzzle that it was meant for. */
  move(move: Move): Report | undefined {
    const meantFor = this.attempt?.id;
    this.refresh();
    if (!this.attempt || this.attempt.id !== meantFor) return undefined;
    const { attempt, progress, report } = play(this.attempt, this.progress, move);
    this.attempt = attempt;
    this.progress = progress;
    this.save();
    return report;
  }

  setPaused(paused: boolean): void {
    this.change(() => {
      if (this.attempt && !isFinished(this.attempt)) this.attempt = { ...this.attempt, paused };
    });
  }

  /** The clock stands still in a hidden tab. */
  setVisible(visible: boolean): void {
    this.change(() => {
      this.visible = visible;
    });
  }

  /** Begins the next puzzle of a pack. */
  deal(kind: Kind, pack: readonly string[]): void {
    this.change(() => {
      const { givens, deck } = deal(this.deckOf(kind), pack, this.random);
      this.keepDeck(kind, deck);
      this.begin(givens, kind.grade);
    });
  }

  /** Begins a grid from a link or a paste. `origin` is given if the grid is one that a pack deals. */
  open(givens: string, origin?: { grade: Grade; base: string }): void {
    this.change(() => {
      if (origin) {
        const kind = { size: sizeOf(givens), grade: origin.grade };
        this.keepDeck(kind, meet(this.deckOf(kind), origin.base));
      }
      this.begin(givens, origin?.grade ?? null);
    });
  }

  /** Adds a file's progress to this browser's, and takes its attempt if it has one. */
  load({ progress, attempt }: ProgressFile): void {
    this.change(() => {
      const merged = mergeProgress(this.progress, progress);
      this.progress = mergeProgress(merged, { stars: starsEarned(merged).map((star) => star.id) });
      if (attempt) this.attempt = adopt(this.attempt, attempt);
    });
  }

  private begin(givens: string, grade: Grade | null): void {
    const id = Math.floor(this.random() * Number.MAX_SAFE_INTEGER).toString(36);
    this.attempt = newAttempt(id, givens, grade);
  }

  private deckOf(kind: Kind): Deck {
    return this.progress.decks[keyOf(kind)] ?? newDeck;
  }

  private keepDeck(kind: Kind, deck: Deck): void {
    this.progress = mergeProgress(this.progress, { decks: { [keyOf(kind)]: deck } });
  }

  private change(apply: () => void): void {
    this.refresh();
    apply();
    this.save();
  }

  private save(): void {
    const progressKept = this.saves.progress.save(this.progress);
    const attemptKept = !this.attempt || this.saves.attempt.save(this.attempt);
    if (attemptKept) this.lastStored = JSON.stringify(this.attempt);
    this.isKept = progressKept && attemptKept;
  }
}
