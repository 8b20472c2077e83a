// Puzzles that are fetched ahead, so that the next one needs neither a wait nor a network.

import { ApiError } from "../../shared/api";
import { remembered } from "../../shared/remembered";
import { saved } from "../../shared/storage";
import { t } from "../../shared/words";
import { generate } from "../generate";
import { type FreePuzzle, isPuzzle } from "./attempt";
import { type Kind, keyOf } from "./kind";

type Stock = Record<string, FreePuzzle[]>;

const batch = 6;
const fewest = 3;

const stock = remembered<Stock>(
  saved("free.code.stock", 1, (data) =>
    Object.values(data as Stock).every((puzzles) => puzzles.every(isPuzzle)) ? (data as Stock) : undefined,
  ),
  {},
);
const onOrder = new Map<string, Promise<void>>();

const inStock = (kind: Kind) => stock.get()[keyOf(kind)] ?? [];
const shelve = (kind: Kind, puzzles: FreePuzzle[]) => stock.set({ ...stock.get(), [keyOf(kind)]: puzzles });

/** Rejects with an ApiError if none is in stock and the server gives none. */
export async function takePuzzle(kind: Kind): Promise<FreePuzzle> {
  if (inStock(kind).length === 0) await order(kind);
  const [puzzle, ...rest] = inStock(kind);
  if (!puzzle) throw new ApiError("unavailable", t("net.garbled"));
  shelve(kind, rest);
  topUp(kind);
  return puzzle;
}

/** A failure matters only once the stock has run out, and is reported then. */
export function topUp(kind: Kind): void {
  if (inStock(kind).length < fewest) order(kind).catch(() => undefined);
}

function order(kind: Kind): Promise<void> {
  const key = keyOf(kind);
  const ordered = onOrder.get(key) ?? fetchBatch(kind).finally(() => onOrder.delete(key));
  onOrder.set(key, ordered);
  return ordered;
}

async function fetchBatch(kind: Kind): Promise<void> {
  const fresh = (await generate({ ...kind, count: batch })).map(({ clues, working }) => ({
    clues,
    grade: kind.grade,
    working: { locale: LOCALE, steps: working },
  }));
  shelve(kind, [...inStock(kind), ...fresh]);
}
