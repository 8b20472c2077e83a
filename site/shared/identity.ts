// When the browser becomes another player, no page may go on showing the last one.

import { onNews, tellTabs } from "./facts/tabs";
import { clearSaves, saved } from "./storage";

function clearFreePlay(): void {
  for (const start of ["binary.", "free."]) clearSaves(start);
}

/** Changes with each change of player, for a page that slept through the news. */
const changes = saved("player.changes", 1, (data) => (typeof data === "number" ? data : undefined));
let seen = changes.load() ?? 0;

export function playerChanged(clearingFreePlay: boolean): void {
  clearSaves("player.");
  if (clearingFreePlay) clearFreePlay();
  changes.save(Date.now());
  seen = changes.load() ?? 0;
  tellTabs(clearingFreePlay ? "player and free play" : "player");
}

export function reloadWhenPlayerChanges(): void {
  onNews((news) => {
    if (news === "facts") return;
    // A game saves itself as it leaves the screen, which would bring back what was just cleared.
    if (news === "player and free play") {
      for (const leaving of ["pagehide", "visibilitychange"]) addEventListener(leaving, clearFreePlay);
    }
    startAfresh();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && (changes.load() ?? 0) !== seen) startAfresh();
  });
}

/** Empties the page first, as the reload may be slow. */
export function startAfresh(): void {
  document.body.hidden = true;
  location.reload();
}
