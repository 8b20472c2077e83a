/** A run's `puzzle`, as the API gives it. */
export interface Puzzle {
  size: number;
  givens: string;
}
