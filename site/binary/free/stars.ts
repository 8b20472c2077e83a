// The eight achievements.

import type { Progress } from "./progress";

/** What one move achieved. */
export interface Feat {
  readonly balancedLine: boolean;
  readonly win?: { readonly size: number; readonly assisted: boolean };
}

export interface Star {
  /** Kept in saves. */
  readonly id: string;
  readonly name: string;
  readonly task: string;
  /** The star is earned when this reaches the goal. */
  readonly count: (progress: Progress, feat?: Feat) => number;
  readonly goal: number;
}

const digits = (progress: Progress) => progress.digits;
const wins = (progress: Progress) => progress.wins.length;
const once = (happened: (feat: Feat) => boolean) => ({
  count: (_: Progress, feat?: Feat) => (feat && happened(feat) ? 1 : 0),
  goal: 1,
});

export const stars: readonly Star[] = [
  { id: "first-digit", name: "First mark", task: "Write a digit of your own", count: digits, goal: 1 },
  { id: "100-digits", name: "Inky fingers", task: "Write 100 digits", count: digits, goal: 100 },
  { id: "line", name: "In balance", task: "Complete a balanced line", ...once((feat) => feat.balancedLine) },
  { id: "6x6", name: "Six by six", task: "Win a 6×6", ...once((feat) => feat.win?.size === 6) },
  { id: "8x8", name: "Eight by eight", task: "Win an 8×8", ...once((feat) => feat.win?.size === 8) },
  { id: "5-wins", name: "A handful", task: "Win 5 puzzles", count: wins, goal: 5 },
  { id: "25-wins", name: "A full notebook", task: "Win 25 puzzles", count: wins, goal: 25 },
  {
    id: "unassisted",
    name: "All my own work",
    task: "Win without Hint or Check",
    ...once((feat) => feat.win?.assisted === false),
  },
];

/** The stars that are due, given a move and the progress that already counts it. */
export function starsEarned(progress: Progress, feat?: Feat): Star[] {
  return stars.filter((star) => !progress.stars.includes(star.id) && star.count(progress, feat) >= star.goal);
}
