// Every way to another puzzle: a pack, a link, a paste or a file. Each asks before it replaces unfinished work.

import { announce } from "../../shared/announce";
import { button, h } from "../../shared/dom";
import { sizeOf } from "../engine/rules";
import { isUnderWay } from "./attempt";
import { baseOf } from "./deck";
import { confirmReplacing, openChooser } from "./dialogs";
import type { FreePlay } from "./game";
import type { Link } from "./link";
import { readPack } from "./pack";
import { checkPlayable } from "./playable";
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

  /** Resumes the saved attempt or deals a first one, unless a link brings its own. */
  async start(link: Link | undefined): Promise<void> {
    if (this.game.attempt) this.screen.draw();
    let problem: string | undefined;
    try {
      if (link) await this.take({ ...link, givens: checkPlayable(link.givens) });
    } catch (error) {
      problem = (error as Error).message;
    }
    if (!this.game.attempt) await this.deal(firstKind);
    if (problem)
      this.screen.tell({ title: "That link does not hold a puzzle", text: problem, tone: "wrong" });
  }

  async next(): Promise<void> {
    if (await this.mayReplace("A new puzzle")) await this.deal(this.currentKind());
  }

  choose(): void {
    openChooser(this.currentKind(), this.hasWork(), (kind) => void this.deal(kind));
  }

  /** Plays a grid from a link or a paste. Resolves to false if the player would rather keep the present one. */
  async take({ givens, grade }: Link): Promise<boolean> {
    this.game.refresh();
    if (this.game.attempt?.board.givens === givens) {
      this.screen.tell({ text: "That is the grid you already have, so here it is as you left it." });
      return true;
    }
    if (!(await this.mayReplace("The other grid"))) return false;
    const turn = ++this.turn;
    // Anyone can write a link, so only a grid that the pack really deals can earn stars.
    const size = sizeOf(givens);
    const pack = grade && sizes.includes(size) ? await this.packOf({ size, grade }) : undefined;
    const base = pack && baseOf(givens, pack);
    if (turn === this.turn)
      this.begin(() => this.game.open(givens, grade && base ? { grade, base } : undefined));
    return true;
  }

  /** Resolves to a sentence that says what was loaded. */
  async load({ progress, attempt }: ProgressFile): Promise<string> {
    const isSame = attempt?.board.marks === this.game.attempt?.board.marks;
    const takesGrid = attempt && !isSame && isUnderWay(attempt) && (await this.mayReplace("The file’s grid"));
    this.game.load({ progress, attempt: takesGrid ? attempt : undefined });
    if (takesGrid) {
      this.turn++;
      this.screen.cover();
    } else this.screen.draw();
    return `Loaded. The file’s stars and wins have joined yours${takesGrid ? ", and its grid is in play" : ""}.`;
  }

  private async deal(kind: Kind): Promise<void> {
    const turn = ++this.turn;
    const pack = await this.packOf(kind);
    if (turn !== this.turn) return;
    if (pack) return this.begin(() => this.game.deal(kind, pack));
    this.screen.cover(
      h("p", { role: "alert" }, "Those puzzles could not be fetched. Check your connection."),
      button("Try again", () => this.deal(kind), { class: "button primary" }),
      this.game.attempt && button("Back to my grid", () => this.screen.cover()),
    );
  }

  private begin(change: () => void): void {
    const isFirst = !this.game.attempt;
    change();
    this.screen.cover();
    if (isFirst) return;
    // A dialog that led here must close first: until then the page can take no focus and say nothing.
    setTimeout(() => {
      announce("A new puzzle is ready.");
      this.screen.reveal();
    });
  }

  /** Undefined if the pack cannot be had just now. */
  private async packOf(kind: Kind): Promise<string[] | undefined> {
    const key = keyOf(kind);
    if (this.packs.has(key)) return this.packs.get(key);
    this.screen.cover(h("p", { role: "status" }, "Fetching a puzzle…"));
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

  private async mayReplace(by: string): Promise<boolean> {
    return !this.hasWork() || confirmReplacing(by);
  }
}
