import { t } from "../shared/words";

export interface Clue {
  digits: string;
  rightPlace: number;
  wrongPlace: number;
}

export interface Puzzle {
  clues: Clue[];
}

/** How many digits a code may have. */
export const lengths = [3, 4, 5];

export function lengthName(count: number): string {
  return t("freeCode.digits", { count });
}

/** A code is as long as the rows. */
export function lengthOf(clues: readonly Clue[]): number {
  return clues[0]?.digits.length ?? 3;
}

export function label({ rightPlace, wrongPlace }: Clue): string {
  if (wrongPlace === 0) return t("label.right", { count: rightPlace });
  if (rightPlace === 0) return t("label.wrong", { count: wrongPlace });
  return t("label.mixed", {
    right: t("label.rightPlaces", { count: rightPlace }),
    wrong: t("label.wrongPlaces", { count: wrongPlace }),
  });
}

/** A code as a screen reader should say it: digit by digit, not as a number. */
export function spelt(code: string): string {
  return [...code].join(" ");
}
