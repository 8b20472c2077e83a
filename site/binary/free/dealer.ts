// Every way to another puzzle: a pack, a link, a paste or a file. Each asks before it replaces unfinished work.

import { announce } from "../../shared/announce";
import { confirmAction } from "../../shared/dialog";
import { button, h } from "../../shared/dom";
import { t } from "../../shared/words";
import { sizeOf } from "../engine/rules";
import { isUnderWay } from "./attempt";
import { baseOf } from "./deck";
import type { FreePlay } from "./game";
import { forgetLink, type Link, readLink } from "./link";
import { readPack } from "./pack";
import { whyNotPlayable } from "./playable";
import { type Kind, keyOf, sizes } from "./progress";
import type { ProgressFile } from "./progress-file";
import type { Screen } from "./screen";

const firstKind: Kind = { size: 6, grade: "easy" };
const timeoutMs = 15_000;

export class Dealer {
  private readonly packs = new Map<string, string[]>();
  /** Counts requests for a puzzle, so that a slow pack cannot overtake a later choice. */
  private turn = 0;

  /** `packsAt` is how the address of every pack begins. */
  constructor(
    private readonly game: FreePlay,
    private readonly screen: Screen,
    private readonly packsAt: string,
  ) {}

  /** Resumes the saved attempt or deals a first one, unless the address holds a link to another. */
  async start(): Promise<void> {
    if (this.game.attempt) this.screen.draw();
    const link = readLink(location.hash);
    const problem = link && whyNotPlayable(link.givens);
    if (link && !problem) {
      if (!(await this.take(link))) forgetLink();
      return;
    }
    forgetLink();
    if (!this.game.attempt) await this.deal(firstKind);
    if (problem) this.screen.tell({ title: t("deal.badLink"), text: problem, tone: "wrong" });
  }

  async next(): Promise<void> {
    if (await this.mayReplace(t("deal.byNew"))) await this.deal(this.currentKind());
  }

  /** Plays a grid from a link or a paste. Resolves to false if the player would rather keep the present one. */
  async take({ givens, grade }: Link): Promise<boolean> {
    this.game.refresh();
    if (this.game.attempt?.board.givens === givens) {
      forgetLink();
      this.screen.tell({ text: t("deal.sameGrid") });
      return true;
    }
    if (!(await this.mayReplace(t("deal.byOther")))) return false;
    const size = sizeOf(givens);
    if (!grade || !sizes.includes(size)) this.begin(() => this.game.open(givens));
    else {
      // Anyone can write a link, so only a grid that the pack really deals can earn stars.
      await this.beginFromPack({ size, grade }, (pack) => {
        const base = baseOf(givens, pack);
        this.game.open(givens, base ? { grade, base } : undefined);
      });
    }
    return true;
  }

  async takePasted(givens: string, remark?: string): Promise<boolean> {
    const isTaken = await this.take({ givens, grade: null });
    if (isTaken && remark) this.screen.tell({ text: remark });
    return isTaken;
  }

  /** Takes a file's progress, and its grid if it has one. */
  load(file: ProgressFile): void {
    this.game.load(file);
    if (file.attempt) {
      this.turn++;
      this.screen.cover();
    } else this.screen.draw();
  }

  deal(kind: Kind): Promise<void> {
    return this.beginFromPack(kind, (pack) => this.game.deal(kind, pack));
  }

  private async beginFromPack(kind: Kind, change: (pack: string[]) => void): Promise<void> {
    const turn = ++this.turn;
    const pack = await this.packOf(kind);
    if (turn !== this.turn) return;
    if (pack) return this.begin(() => change(pack));
    const goBack = () => {
      forgetLink();
      this.screen.cover();
    };
    this.screen.cover(
      h("p", { role: "alert" }, t("deal.notFetched")),
      button(t("action.retry"), () => this.beginFromPack(kind, change), { class: "button primary" }),
      this.game.attempt && button(t("deal.backToGrid"), goBack),
    );
  }

  private begin(change: () => void): void {
    const isFirst = !this.game.attempt;
    this.turn++;
    forgetLink();
    change();
    this.screen.cover();
    if (isFirst) return;
    // A dialog that led here must close first: until then the page can take no focus and say nothing.
    setTimeout(() => {
      announce(t("run.newPuzzle"));
      this.screen.reveal();
    });
  }

  /** Undefined if the pack cannot be had just now. */
  private async packOf(kind: Kind): Promise<string[] | undefined> {
    const key = keyOf(kind);
    if (this.packs.has(key)) return this.packs.get(key);
    this.screen.cover(h("p", { role: "status" }, t("free.fetching")));
    try {
      const response = await fetch(`${this.packsAt}${key}.txt`, { signal: AbortSignal.timeout?.(timeoutMs) });
      if (response.ok) this.packs.set(key, readPack(await response.text(), kind.size));
      return this.packs.get(key);
    } catch {
      return undefined;
    }
  }

  currentKind(): Kind {
    const { attempt } = this.game;
    const size = attempt && sizeOf(attempt.board.givens);
    return {
      size: size && sizes.includes(size) ? size : firstKind.size,
      grade: attempt?.grade ?? firstKind.grade,
    };
  }

  hasWork(): boolean {
    this.game.refresh();
    return this.game.attempt !== undefined && isUnderWay(this.game.attempt);
  }

  async mayReplace(question: string): Promise<boolean> {
    return (
      !this.hasWork() ||
      confirmAction(t("deal.replaceTitle"), question, t("deal.replace"), t("deal.keepPlaying"))
    );
  }
}
