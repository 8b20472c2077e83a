export interface Clue {
  digits: string;
  rightPlace: number;
  wrongPlace: number;
}

export interface Puzzle {
  clues: Clue[];
}

export const places = ["first", "second", "third"] as const;

export function label({ rightPlace, wrongPlace }: Clue): string {
  if (rightPlace > 0 && wrongPlace > 0) {
    return `${rightPlace} right place, ${wrongPlace} wrong place${wrongPlace > 1 ? "s" : ""}`;
  }
  const correct = rightPlace + wrongPlace;
  const s = correct > 1 ? "s" : "";
  return correct === 0
    ? "None correct"
    : `${correct} correct digit${s}, ${rightPlace ? "right" : "wrong"} place${s}`;
}

/** A code as a screen reader should say it: digit by digit, not as a number. */
export function spelt(code: string): string {
  return [...code].join(" ");
}
