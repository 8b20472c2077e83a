// A link holds the givens themselves, after the "#", so it outlives any pack and never reaches a server.

import { forgetFragment } from "../../shared/fragment";
import { type Grade, grades } from "../../shared/grades";

export interface Link {
  readonly givens: string;
  /** The pack that the grid claims to come from. */
  readonly grade: Grade | null;
}

export function writeLink({ givens, grade }: Link): string {
  // Chat programs leave a closing full stop out of a link, so blanks are written as x.
  return `#grid=${givens.replaceAll(".", "x")}${grade ? `&grade=${grade}` : ""}`;
}

/** Undefined if the fragment is not a link to a grid. The givens are not checked. */
export function readLink(fragment: string): Link | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const givens = fields.get("grid")?.replaceAll("x", ".");
  if (givens === undefined) return undefined;
  return { givens, grade: grades.find((grade) => grade === fields.get("grade")) ?? null };
}

/** Any other fragment stays in the address. */
export function forgetLink(): void {
  if (readLink(location.hash)) forgetFragment();
}
