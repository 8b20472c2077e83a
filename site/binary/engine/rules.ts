import { capitalised } from "../../shared/words";
import { cellsAt, digits, isComplete, type Line, linesOf, placesOf } from "./line";
import { countOf, lineName, nameLines, nameThrees, spelt } from "./wording";

export { lines, sizeOf } from "./line";

export interface Conflict {
  rule: "triple" | "quota" | "duplicate";
  cells: number[];
  text: string;
}

/** Every rule that the digits written so far break. */
export function conflicts(grid: string): Conflict[] {
  const all = linesOf(grid);
  return [...all.flatMap(triples), ...all.flatMap(excess), ...all.flatMap((line) => duplicates(line, all))];
}

export function isSolved(grid: string): boolean {
  return isComplete(grid) && conflicts(grid).length === 0;
}

function triples(line: Line): Conflict[] {
  return [...line.text.matchAll(/0{3,}|1{3,}/g)].map(({ 0: run, index }) => ({
    rule: "triple",
    cells: line.cells.slice(index, index + run.length),
    text: `${lineName(line)} has three ${run[0]}s together, in ${nameThrees(line, [index])}.`,
  }));
}

function excess(line: Line): Conflict[] {
  const half = line.text.length / 2;
  return digits.flatMap((digit) => {
    const cells = cellsAt(line, placesOf(line.text, digit));
    const text = `${lineName(line)} has ${countOf(cells.length, digit)}, but takes only ${spelt(half)}.`;
    return cells.length > half ? [{ rule: "quota", cells, text }] : [];
  });
}

function duplicates(line: Line, all: Line[]): Conflict[] {
  const twin = all.find((other) => other.kind === line.kind && other.text === line.text);
  if (!twin || twin === line || !isComplete(line.text)) return [];
  const text = `${capitalised(nameLines(line.kind, [twin.index, line.index], "and"))} are the same.`;
  return [{ rule: "duplicate", cells: [...twin.cells, ...line.cells], text }];
}
