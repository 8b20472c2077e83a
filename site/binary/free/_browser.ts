// A browser for tests of the model: one storage, one clock and any number of tabs.

import { vi } from "vitest";
import { FreePlay } from "./game";
import { openSaves } from "./saved";

function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export class Browser {
  readonly stored = new Map<string, string>();
  refuses: "reads" | "writes" | undefined;
  timeMs = 0;
  private readonly random = seededRandom(1);

  constructor() {
    const unless = <T>(refused: string, act: () => T): T => {
      if (this.refuses === refused) throw new Error("Storage is refused.");
      return act();
    };
    vi.stubGlobal("localStorage", {
      getItem: (key: string) => unless("reads", () => this.stored.get(key) ?? null),
      setItem: (key: string, value: string) => unless("writes", () => this.stored.set(key, value)),
      removeItem: (key: string) => unless("writes", () => this.stored.delete(key)),
    });
  }

  openTab(): FreePlay {
    return new FreePlay(openSaves(), () => this.timeMs, this.random);
  }
}

/** Opens a puzzle as one of the site's own. */
export function begin(game: FreePlay, { givens }: { givens: string }): FreePlay {
  game.open(givens, { grade: "easy", base: givens });
  return game;
}

/** Writes the solution into every square that lacks it, and gives the reports. */
export function solve(game: FreePlay, { solution }: { solution: string }) {
  return [...solution].flatMap((digit, cell) => [game.move(cell), game.move(digit as "0" | "1")]);
}
