// Saving free-play progress to a file, and loading it.

import { button, h } from "../../shared/dom";
import { download } from "../../shared/handover";
import { t } from "../../shared/words";
import type { FreePlay } from "./game";
import { largestFile, type ProgressFile, readProgressFile, writeProgressFile } from "./saved";

/** `take` loads what a file holds, and says what came of it. */
export function fileControls(game: FreePlay, take: (file: ProgressFile) => Promise<string>): HTMLElement {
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
      status.textContent = await take(readProgressFile(await file.text()));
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
