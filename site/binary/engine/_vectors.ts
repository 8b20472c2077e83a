import { execFileSync } from "node:child_process";
import type { Hint } from "./hint";

interface Vectors {
  games: { grade?: "easy" | "medium" | "hard"; givens: string; solution: string; hints: Hint[] }[];
  readings: { grid?: string; solutions?: number; error?: string }[];
}

/** Asks the Go engine, as it is now, for its games and for how it reads the texts. */
export function vectors(texts: string[] = []): Vectors {
  const output = execFileSync("go", ["run", "daybook/internal/takuzu/vectors"], {
    input: JSON.stringify(texts),
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  return JSON.parse(output);
}
