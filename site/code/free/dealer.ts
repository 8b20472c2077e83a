// Decides which puzzle is on the page: the saved one, one from a link, or the next from the stock.

import { announce } from "../../shared/announce";
import { messageOf, unlessQuick } from "../../shared/api";
import { confirmAction, openDialog } from "../../shared/dialog";
import { button, h } from "../../shared/dom";
import { forgetFragment } from "../../shared/fragment";
import { gradeName, grades } from "../../shared/grades";
import { segments } from "../../shared/segments";
import { ignoreRepeatedTap } from "../../shared/taps";
import { t } from "../../shared/words";
import { type Link, readLink, writeRows } from "../link";
import { lengthName, lengthOf, lengths } from "../rules";
import { isUnderWay, newAttempt } from "./attempt";
import type { FreeGame } from "./game";
import { firstKind, type Kind, kindName } from "./kind";
import type { Screen } from "./screen";
import { takePuzzle, topUp } from "./stock";

export class Dealer {
  /** Counts requests for a puzzle, so that only the latest is met. */
  private deals = 0;

  constructor(
    private readonly game: FreeGame,
    private readonly screen: Screen,
  ) {}

  /** For a page that has just opened, or whose address has changed. */
  async start(): Promise<void> {
    const link = readLink(location.hash);
    if (link) forgetFragment();
    if (link && "clues" in link) return this.open(link);
    if (link) openDialog(t("link.notOpened"), h("p", {}, link.problem));
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // Whoever comes here afresh wants a puzzle, not the last one's result.
    const { attempt } = this.game;
    if (!attempt || (attempt.result && visit?.type === "navigate")) return this.deal(this.kind, false);
    this.screen.draw();
    topUp(this.kind);
  }

  async another(): Promise<void> {
    if (await this.mayReplace()) await this.deal(this.kind);
  }

  choose(): void {
    const kind = { ...this.kind };
    const begin = () => {
      dialog.addEventListener("close", () => this.deal(kind));
      dialog.close();
    };
    const dialog = openDialog(
      t("free.newPuzzle"),
      segments(t("freeCode.length"), lengths, kind.length, lengthName, (length) =>
        Object.assign(kind, { length }),
      ),
      segments(t("freeCode.grade"), grades, kind.grade, gradeName, (grade) => Object.assign(kind, { grade })),
      isUnderWay(this.game.attempt) && h("p", { class: "caution" }, t("freeCode.replaceCost")),
      h("div", { class: "actions" }, button(t("freeCode.start"), begin, { class: "button primary" })),
    );
  }

  private get kind(): Kind {
    const { attempt, kind } = this.game;
    return kind ?? (attempt ? { length: lengthOf(attempt.clues), grade: "medium" } : firstKind);
  }

  private async open({ clues, grade }: Link): Promise<void> {
    this.deals++;
    this.screen.draw();
    const isOpen = writeRows(this.game.attempt?.clues ?? []) === writeRows(clues);
    if (isOpen || !(await this.mayReplace())) return;
    this.game.begin(newAttempt({ clues, grade }, true));
    this.screen.draw();
    topUp(this.kind);
  }

  private async mayReplace(): Promise<boolean> {
    if (!isUnderWay(this.game.attempt)) return true;
    return confirmAction(t("freeCode.replaceTitle"), t("freeCode.replaceCost"), t("freeCode.replace"));
  }

  private async deal(kind: Kind, asked = true): Promise<void> {
    const deal = ++this.deals;
    const ifLatest = (act: () => void) => deal === this.deals && act();
    this.screen.drawBar();
    try {
      const puzzle = await unlessQuick(takePuzzle(kind), () =>
        ifLatest(() => this.screen.showCover(t("free.fetching"))),
      );
      ifLatest(() => {
        this.game.begin(newAttempt(puzzle, false));
        ignoreRepeatedTap();
        this.screen.draw(asked);
        announce(kindName(kind.length, kind.grade));
      });
    } catch (error) {
      ifLatest(() => this.apologise(kind, error));
    }
  }

  private apologise(kind: Kind, error: unknown): void {
    const text = t("freeCode.noneInStock", { problem: messageOf(error) });
    const retry = button(t("action.retry"), () => this.deal(kind), { class: "button primary" });
    const back = this.game.attempt && button(t("freeCode.back"), () => this.screen.draw(true));
    this.screen.showCover(text, retry, back);
    retry.focus({ preventScroll: true });
    announce(text);
  }
}
