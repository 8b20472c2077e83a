import { t } from "./words";

export const grades = ["easy", "medium", "hard"] as const;

export type Grade = (typeof grades)[number];

export function gradeName(grade: Grade): string {
  return t(({ easy: "grade.easy", medium: "grade.medium", hard: "grade.hard" } as const)[grade]);
}
