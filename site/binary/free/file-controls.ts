// Saving free-play progress to a file, and loading it.

import { button, h } from "../../shared/dom";
import { download } from "../../shared/handover";
import { t } from "../../shared/words";
import { type Attempt, isFinished, isUnderWay } from "./attempt";
import type { Dealer } from "./dealer";
import type { FreePlay } from "./game";
import { largestFile, type ProgressFile, readProgressFile, writeProgressFile } from "./progress-file";

export function fileControls(game: FreePlay, dealer: Dealer, onLoad: () => void): HTMLElement {
  const status = h("p", { class: "soft", role: "status" }, t("file.intro"));
  const picker = h("input", {
    type: "file",
    accept: ".json,.txt,application/json",
    hidden: true,
    onchange: load,
  });

  function save(): void {
    game.refresh();
    download(new Blob([writeProgressFile(game)], { type: "application/json" }), "daybook-free-play.json");
  }

  async function load(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > largestFile) throw new Error(t("file.tooLarge"));
      status.textContent = await take(game, dealer, readProgressFile(await file.text()));
      onLoad();
      status.classList.remove("problem");
    } catch (error) {
      status.textContent = t("net.nothingChanged", { problem: (error as Error).message });
      status.classList.add("problem");
    }
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = "";
  }

  const actions = [button(t("file.save"), save), button(t("file.load"), () => picker.click())];
  return h("div", { class: "stack" }, status, h("div", { class: "actions" }, ...actions, picker));
}

/** Resolves to a sentence that says what was loaded. */
async function take(game: FreePlay, dealer: Dealer, { progress, attempt }: ProgressFile): Promise<string> {
  const refusal = attempt && (await whyNotTake(game, dealer, attempt));
  const before = game.progress;
  dealer.load({ progress, attempt: refusal ? undefined : attempt });
  const gained = (list: "wins" | "stars") => game.progress[list].length - before[list].length;
  const wins = t("file.wins", { count: gained("wins") });
  const stars = t("file.stars", { count: gained("stars") });
  const grid = attempt ? (refusal ?? t("file.gridInPlay")) : "";
  return `${t("file.loaded", { wins, stars })} ${grid}`.trim();
}

async function whyNotTake(game: FreePlay, dealer: Dealer, attempt: Attempt): Promise<string | undefined> {
  if (attempt.board.marks === game.attempt?.board.marks) return t("file.sameGrid");
  if (isFinished(attempt)) return t("file.gridFinished");
  if (!isUnderWay(attempt)) return t("file.gridUntouched");
  return (await dealer.mayReplace(t("deal.byFile"))) ? undefined : t("file.gridKept");
}
