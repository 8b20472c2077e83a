import { type Grade, gradeName } from "../../shared/grades";
import { lengthName } from "../rules";

/** What a player chooses to play. */
export interface Kind {
  length: number;
  grade: Grade;
}

export const firstKind: Kind = { length: 3, grade: "easy" };

export function keyOf({ length, grade }: Kind): string {
  return `${length}-${grade}`;
}

/** A puzzle from a link may have no grade. */
export function kindName(length: number, grade?: Grade): string {
  return grade ? `${lengthName(length)} · ${gradeName(grade)}` : lengthName(length);
}
