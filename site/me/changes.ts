// The three ways in which this browser becomes another player.
// Each asks first, and resolves to whether the change was made.

import { ApiError, api } from "../shared/api";
import { draftName, draftsOf } from "../shared/daily/drafts";
import type { Run } from "../shared/daily/run";
import { type Child, h } from "../shared/dom";
import { type Me, me } from "../shared/facts/me";
import { askThen } from "../shared/form";
import { gameIds } from "../shared/games";
import { playerChanged } from "../shared/identity";
import { hasBoard } from "../shared/settings";
import { clearSaves } from "../shared/storage";
import { keyPanel } from "./key-panel";
import { inWords, isBlank, type Outline, outlineOf } from "./player";

export async function recover(key: string): Promise<boolean> {
  // First, because it gives a new browser the cookie that the rest needs.
  const present = await presentPlayer();
  const holder = await api<Outline & { current: boolean }>("POST", "/me/key/check", { key });
  if (holder.current) throw new ApiError("bad_key", "This browser is already playing with that key.");
  const content = [
    h("p", {}, "That key belongs to ", ...inWords(holder), "."),
    h("p", { class: "soft" }, "Use only a key of your own: whoever else has it can see what you play."),
    ...(await leavingBehind(present)),
  ];
  return askThen("Switch to this player?", content, {
    label: "Switch",
    run: async () => become(await api("POST", "/me/recover", { key })),
  });
}

export async function switchPlayer(): Promise<boolean> {
  const content = [
    h("p", {}, "This browser will start afresh, with no name, results or leagues."),
    ...(await leavingBehind(await presentPlayer())),
  ];
  return askThen("Switch to a new player?", content, {
    label: "Switch",
    run: async () => become(await api("POST", "/me/switch")),
  });
}

export async function erase(): Promise<boolean> {
  const present = await presentPlayer();
  const { runs } = await api<{ runs: Run[] }>("GET", "/me/export");
  const freePlay = h("input", { type: "checkbox" });
  const places = hasBoard ? "the leaderboards and your leagues" : "your leagues";
  const content = [
    h("p", {}, "You are playing as ", ...inWords(present), "."),
    h(
      "p",
      {},
      `Your name, results and streaks will be deleted, on every device. You will leave ${places}, `,
      "and your recovery key will stop working. ",
      h("strong", {}, "This cannot be undone."),
    ),
    h("label", { class: "choice" }, freePlay, "Also clear free play’s stars and grid from this browser"),
  ];
  return askThen("Delete all your data?", content, {
    label: "Delete everything",
    danger: true,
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
  for (const game of gameIds) {
    draftsOf(game).forget(runs.map(draftName));
    clearSaves(`daily.${game}.`);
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
      "This browser is now playing as ",
      ...(isBlank(present) ? ["someone with an unfinished puzzle"] : inWords(present)),
      ". Players are never merged, and the only way back to this one is its own key. Save that first.",
    ),
    keyPanel("Show this browser’s key").element,
  ];
}

function become(player: Me, clearingFreePlay = false): void {
  playerChanged(clearingFreePlay);
  me.take(player);
}
