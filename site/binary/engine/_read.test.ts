import fc from "fast-check";
import { expect, test } from "vitest";
import samples from "../../../internal/takuzu/testdata/texts.json";
import { vectors } from "./_vectors";
import { readGrid } from "./read";
import { solutions } from "./solve";

function read(text: string): { grid?: string; error?: string } {
  try {
    return { grid: readGrid(text) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

test.each(samples)("$name", ({ text, grid, error }) => {
  expect(read(text)).toEqual({ grid, error });
});

test("vast texts are refused", () => {
  expect(() => readGrid("0".repeat(20_001))).toThrow("The text is over 20000 characters long");
  expect(() => readGrid(`0${" ".repeat(8999)}${"\n".repeat(8999)}1`)).toThrow("has 2 rows");
});

test("damaged texts are read, refused and solved as they are in Go", () => {
  const slip = fc.record({
    at: fc.nat(200),
    drop: fc.nat(2),
    add: fc.constantFrom("", "", "10", ...'0101..  \n\n\t,;|/#"2x·…é😀\r'),
  });
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.array(slip, { minLength: 1, maxLength: 3 }))
    .map(([sample, slips]) => {
      const chars = [...sample.text];
      for (const { at, drop, add } of slips) chars.splice(at % (chars.length + 1), drop, ...add);
      return chars.join("");
    });
  const texts = fc.sample(damaged, { seed: 1, numRuns: 5000, unbiased: true });

  const { readings } = vectors(texts);
  expect(readings.filter((reading) => reading.grid).length).toBeGreaterThan(100);
  for (const [index, text] of texts.entries()) {
    const result = read(text);
    const count = result.grid && solutions(result.grid, 3).length;
    expect({ ...result, solutions: count || undefined }, JSON.stringify(text)).toEqual(readings[index]);
  }
});
