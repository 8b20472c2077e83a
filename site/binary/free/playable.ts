import { t } from "../../shared/words";
import { conflicts } from "../engine/rules";
import { solutions } from "../engine/solve";
import { isGrid } from "../grid/saved";

/** Why a grid from a link or a paste is no puzzle, if it is none. */
export function whyNotPlayable(givens: string): string | undefined {
  if (!isGrid(givens)) return t("paste.damaged");
  const [broken] = conflicts(givens);
  if (broken) return broken.text;
  if (!givens.includes(".")) return t("paste.full");
  const found = solutions(givens, 2).length;
  return found === 1 ? undefined : t(found === 0 ? "paste.noSolution" : "paste.several");
}
