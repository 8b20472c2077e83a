// When the browser becomes another player, no tab may keep anything of the last one.

import { openChannel } from "./channel";

/** The drafts of the daily puzzles belong to one player. The rest, such as free play, belongs to the browser. */
const prefixes = { player: "daybook.daily.", all: "daybook." };

export type Cleared = keyof typeof prefixes;

const channel = openChannel("daybook.player");

/** A channel does not hear its own messages, so every tab reloads but this one. */
export function playerChanged(cleared: Cleared): void {
  clearSaves(prefixes[cleared]);
  channel?.postMessage(prefixes[cleared]);
}

export function reloadWhenPlayerChanges(): void {
  channel?.addEventListener("message", ({ data: prefix }) => {
    // A game saves itself as it leaves the screen, which would bring back what was just cleared.
    for (const leaving of ["pagehide", "visibilitychange"])
      addEventListener(leaving, () => clearSaves(prefix));
    location.reload();
  });
}

function clearSaves(prefix: string): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix)) localStorage.removeItem(key);
    }
  } catch {
    // A browser that refuses storage has nothing in it to clear.
  }
}
