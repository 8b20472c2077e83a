// The three ways in which this browser becomes another player.
// Each asks first, and resolves to whether the change was made.

import { ApiError, api } from "../shared/api";
import { draftName, draftsOf } from "../shared/daily/drafts";
import type { Run } from "../shared/daily/run";
import { type Child, h } from "../shared/dom";
import { type Me, me } from "../shared/facts/me";
import { askThen } from "../shared/form";
import { games } from "../shared/games";
import { playerChanged } from "../shared/identity";
import { hasBoard } from "../shared/settings";
import { clearSaves } from "../shared/storage";
import { rich, t } from "../shared/words";
import { keyPanel } from "./key-panel";
import { inWords, isBlank, type Outline, outlineOf } from "./player";

export async function recover(key: string): Promise<boolean> {
  // First, because it gives a new browser the cookie that the rest needs.
  const present = await presentPlayer();
  const holder = await api<Outline & { current: boolean }>("POST", "/me/key/check", { key });
  if (holder.current) throw new ApiError("bad_key", t("data.sameKey"));
  const content = [
    h("p", {}, ...rich("data.keyBelongs", { player: inWords(holder) })),
    h("p", { class: "soft" }, t("data.ownKeyOnly")),
    ...(await leavingBehind(present)),
  ];
  return askThen(t("data.recoverTitle"), content, {
    label: t("data.switch"),
    run: async () => become(await api("POST", "/me/recover", { key })),
  });
}

export async function switchPlayer(): Promise<boolean> {
  const content = [h("p", {}, t("data.afresh")), ...(await leavingBehind(await presentPlayer()))];
  return askThen(t("data.switchTitle"), content, {
    label: t("data.switch"),
    run: async () => become(await api("POST", "/me/switch")),
  });
}

export async function erase(): Promise<boolean> {
  const present = await presentPlayer();
  const { runs } = await api<{ runs: Run[] }>("GET", "/me/export");
  const freePlay = h("input", { type: "checkbox" });
  const content = [
    h("p", {}, ...rich("data.playingAs", { player: inWords(present) })),
    h("p", {}, `${t("data.deleteCost", { hasBoard })} `, h("strong", {}, t("data.noUndo"))),
    h("label", { class: "choice" }, freePlay, t("data.clearFreePlay")),
  ];
  return askThen(t("data.deleteTitle"), content, {
    label: t("data.deleteAll"),
    look: "danger",
    async run() {
      become(await api("DELETE", "/me"), freePlay.checked);
      forgetDrafts(runs);
    },
  });
}

/** Asks afresh, as another tab may have played since this page loaded. */
async function presentPlayer(): Promise<Outline> {
  return outlineOf(await me.refresh());
}

/** Other players of this browser keep theirs. */
function forgetDrafts(runs: Run[]): void {
  for (const { id } of games) {
    draftsOf(id).forget(runs.map(draftName));
    clearSaves(`daily.${id}.`);
  }
}

/** Offers the key of the player who is about to be replaced, if they have anything to lose. */
async function leavingBehind(present: Outline): Promise<Child[]> {
  // The statistics leave out a run that is still in play.
  if (isBlank(present) && (await api<{ runs: unknown[] }>("GET", "/me/runs")).runs.length === 0) return [];
  return [
    h(
      "p",
      { class: "caution" },
      ...rich("data.leavingBehind", { player: isBlank(present) ? t("data.unfinished") : inWords(present) }),
    ),
    keyPanel(t("data.showBrowsersKey")).element,
  ];
}

function become(player: Me, clearingFreePlay = false): void {
  playerChanged(clearingFreePlay);
  me.take(player);
}
