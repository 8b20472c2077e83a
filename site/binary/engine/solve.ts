import { completions, linesOf, range, sizeOf } from "./line";

/** The valid lines that each row, then each column, might still be. Place p of a line is bit p of a number. */
type Candidates = number[][];

const toBits = (text: string): number => Number.parseInt([...text].reverse().join(""), 2);

/**
 * The ways to complete a grid, at most `limit` of them.
 *
 * A poor early guess can hide a small contradiction under a vast tree. So the search guesses where lines have
 * run out of candidates most often, and starts again, keeping that knowledge, whenever it runs out of patience.
 */
export function solutions(givens: string, limit: number): string[] {
  const size = sizeOf(givens);
  const start = linesOf(givens).map((line) => completions(line.text).map(toBits));
  const trouble = start.map(() => 1);
  const found = new Set<string>();
  let patience = 0;

  /** Reports whether it saw every completion. */
  function explore(candidates: Candidates, changed: number[]): boolean {
    const stuck = settle(candidates, new Set(changed));
    if (stuck !== undefined) {
      trouble[stuck] = (trouble[stuck] ?? 0) + 1;
      return --patience > 0;
    }
    const open = candidates.map(openPlaces);
    const tightest = (ids: number[]): number | undefined => {
      const score = (id: number) => (trouble[id] ?? 0) / (open[id]?.length ?? 1);
      return ids.filter((id) => open[id]?.length).sort((a, b) => score(b) - score(a))[0];
    };
    const id = tightest(range(2 * size));
    if (id === undefined) {
      const rows = candidates.slice(0, size).flat();
      found.add(rows.flatMap((row) => range(size).map((place) => (row >> place) & 1)).join(""));
      return found.size < limit;
    }
    const place = (tightest((open[id] ?? []).map((at) => crossing(id, at, size))) ?? 0) % size;
    // Alternating the first guess keeps the grid near balance, and sends each fresh start a new way.
    const first = (id + place + patience) & 1;
    return [first, 1 - first].every((digit) =>
      explore(candidates.with(id, keep(candidates[id] ?? [], place, digit)), [id]),
    );
  }

  for (let allowed = 32; found.size < limit; allowed *= 1.5) {
    patience = Math.floor(allowed);
    if (explore([...start], range(2 * size))) break;
  }
  return [...found];
}

const crossing = (id: number, place: number, size: number): number => (id < size ? size + place : place);

const keep = (list: number[], place: number, digit: number): number[] =>
  list.filter((bits) => ((bits >> place) & 1) === digit);

/** The places at which a line's candidates differ, as bits. */
function differences(list: number[]): number {
  const first = list[0] ?? 0;
  return list.reduce((bits, other) => bits | (first ^ other), 0);
}

function openPlaces(list: number[], _id: number, all: Candidates): number[] {
  const open = differences(list);
  return range(all.length / 2).filter((place) => (open >> place) & 1);
}

/** Drops the candidates that the pending lines rule out, and so on. Gives a line that has none left, if any. */
function settle(candidates: Candidates, pending: Set<number>): number | undefined {
  const size = candidates.length / 2;
  const narrow = (id: number, fits: (bits: number) => boolean) => {
    const list = candidates[id] ?? [];
    if (list.every(fits)) return;
    candidates[id] = list.filter(fits);
    pending.add(id);
  };
  for (const id of pending) {
    pending.delete(id);
    const list = candidates[id] ?? [];
    const [first] = list;
    if (first === undefined) return id;
    const open = differences(list);
    const index = id % size;
    for (let place = 0; place < size; place++) {
      if ((open >> place) & 1) continue;
      const digit = (first >> place) & 1;
      narrow(crossing(id, place, size), (bits) => ((bits >> index) & 1) === digit);
      if (!open && place !== index) narrow(id - index + place, (bits) => bits !== first);
    }
  }
  return undefined;
}
