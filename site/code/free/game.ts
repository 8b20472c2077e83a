// Free play's present attempt: its clock, its save and its win.

import { reportOn } from "../../shared/solver/report";
import type { Saved } from "../../shared/storage";
import { lengthOf, type Puzzle } from "../rules";
import type { Step } from "../working";
import type { Attempt } from "./attempt";
import type { Kind } from "./kind";
import { recordWin } from "./records";

export class FreeGame {
  attempt?: Attempt;
  private visible = true;
  /** When `attempt.elapsedMs` was last brought up to date. */
  private since = performance.now();

  constructor(
    private readonly store: Saved<Attempt>,
    private readonly onUnsaved: () => void,
  ) {
    this.attempt = store.load();
  }

  get kind(): Kind | undefined {
    const { clues = [], grade } = this.attempt ?? {};
    return grade && { length: lengthOf(clues), grade };
  }

  get elapsedMs(): number {
    if (!this.attempt) return 0;
    const { elapsedMs, paused, result } = this.attempt;
    return elapsedMs + (this.visible && !paused && !result ? Math.round(performance.now() - this.since) : 0);
  }

  begin(attempt: Attempt): void {
    this.take(attempt);
    if (!this.store.save(attempt)) this.onUnsaved();
  }

  update(change: Partial<Attempt>): void {
    if (this.attempt) this.begin({ ...this.attempt, elapsedMs: this.elapsedMs, ...change });
  }

  /** The clock stands while the page is out of sight. */
  setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    if (!visible) this.update({});
    this.visible = visible;
    this.since = performance.now();
  }

  /** Takes what another tab has saved, and reports whether more than the clock has changed. */
  refresh(): boolean {
    const gist = () => JSON.stringify({ ...this.attempt, elapsedMs: 0 });
    const [before, stored] = [gist(), this.store.load()];
    if (stored) this.take(stored);
    return gist() !== before;
  }

  win(): void {
    const { attempt, kind, elapsedMs } = this;
    if (!attempt || attempt.result) return;
    const isBest = kind && !attempt.linked && recordWin(kind, attempt.assisted ? undefined : elapsedMs);
    this.update({ elapsedMs, result: { isBest: isBest === true } });
  }

  /** The working in this page's language or, if the server cannot be reached, in the one that is to hand. */
  async working({ clues, working }: Attempt): Promise<Step[]> {
    if (working?.locale === LOCALE) return working.steps;
    try {
      const { working: steps } = await reportOn<Puzzle, Step>("code", { puzzle: { clues } });
      if (this.attempt?.clues === clues) this.update({ working: { locale: LOCALE, steps } });
      return steps;
    } catch (error) {
      if (working) return working.steps;
      throw error;
    }
  }

  private take(attempt: Attempt): void {
    this.attempt = attempt;
    this.since = performance.now();
  }
}
