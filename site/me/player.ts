import { type Child, h } from "../shared/dom";
import type { Me } from "../shared/facts/me";
import { count } from "../shared/words";

/** Enough of a player to recognise them by. */
export interface Outline {
  name: string;
  played: number;
  leagues: number;
}

export function outlineOf({ name, stats, leagues }: Me): Outline {
  return { name, leagues, played: Object.values(stats).reduce((sum, { played }) => sum + played, 0) };
}

export function isBlank({ name, played, leagues }: Outline): boolean {
  return name === "" && played === 0 && leagues === 0;
}

/** "Ada, with 5 puzzles played and 1 league". */
export function inWords({ name, played, leagues }: Outline): Child[] {
  return [
    h("strong", {}, h("bdi", {}, name || "Anonymous")),
    `, with ${played > 0 ? count(played, "puzzle") : "no puzzles"} played`,
    leagues > 0 && ` and ${count(leagues, "league")}`,
  ];
}
