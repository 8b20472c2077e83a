// Every way to another puzzle: a pack, a link, a paste or a file. Each asks before it replaces unfinished work.

import { announce } from "../../shared/announce";
import { button, h } from "../../shared/dom";
import { t } from "../../shared/words";
import { sizeOf } from "../engine/rules";
import { type Attempt, isFinished, isUnderWay } from "./attempt";
import { baseOf } from "./deck";
import { confirmReplacing, openChooser } from "./dialogs";
import type { FreePlay } from "./game";
import { forgetLink, type Link, readLink } from "./link";
import { readPack } from "./pack";
import { whyNotPlayable } from "./playable";
import { type Kind, keyOf, sizes } from "./progress";
import type { ProgressFile } from "./saved";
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

  choose(): void {
    openChooser(this.currentKind(), this.hasWork(), (kind) => void this.deal(kind));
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

  /** Resolves to a sentence that says what was loaded. */
  async load({ progress, attempt }: ProgressFile): Promise<string> {
    const refusal = attempt && (await this.whyNotTake(attempt));
    const before = this.game.progress;
    this.game.load({ progress, attempt: refusal ? undefined : attempt });
    if (attempt && !refusal) {
      this.turn++;
      this.screen.cover();
    } else this.screen.draw();
    const gained = (list: "wins" | "stars") => this.game.progress[list].length - before[list].length;
    const [wins, stars] = [
      t("file.wins", { count: gained("wins") }),
      t("file.stars", { count: gained("stars") }),
    ];
    const grid = attempt ? (refusal ?? t("file.gridInPlay")) : "";
    return `${t("file.loaded", { wins, stars })} ${grid}`.trim();
  }

  private async whyNotTake(attempt: Attempt): Promise<string | undefined> {
    if (attempt.board.marks === this.game.attempt?.board.marks) return t("file.sameGrid");
    if (isFinished(attempt)) return t("file.gridFinished");
    if (!isUnderWay(attempt)) return t("file.gridUntouched");
    return (await this.mayReplace(t("deal.byFile"))) ? undefined : t("file.gridKept");
  }

  private deal(kind: Kind): Promise<void> {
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

  private currentKind(): Kind {
    const { attempt } = this.game;
    const size = attempt && sizeOf(attempt.board.givens);
    return {
      size: size && sizes.includes(size) ? size : firstKind.size,
      grade: attempt?.grade ?? firstKind.grade,
    };
  }

  private hasWork(): boolean {
    this.game.refresh();
    return this.game.attempt !== undefined && isUnderWay(this.game.attempt);
  }

  private async mayReplace(question: string): Promise<boolean> {
    return !this.hasWork() || confirmReplacing(question);
  }
}
