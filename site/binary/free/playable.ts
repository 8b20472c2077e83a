import { isGrid } from "../board/saved";
import { conflicts } from "../engine/rules";
import { solutions } from "../engine/solve";

/** Gives back a grid from a link or a paste if it is a puzzle. If not, throws an Error fit for a player. */
export function checkPlayable(givens: string): string {
  if (!isGrid(givens)) throw new Error("The grid is damaged or cut short.");
  const [broken] = conflicts(givens);
  if (broken) throw new Error(broken.text);
  if (!givens.includes(".")) throw new Error("That grid is already full, so there is nothing to solve.");
  const found = solutions(givens, 2).length;
  if (found === 0) throw new Error("That grid has no solution. Look for a mistyped digit.");
  if (found > 1) throw new Error("That grid has more than one solution. Look for a missing digit.");
  return givens;
}
