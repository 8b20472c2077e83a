import { expect, test } from "vitest";
import { solutions } from "../engine/solve";
import { another, easy, needsSearch } from "../grid/_puzzles";
import { Browser } from "./_browser";
import { baseOf, variations, vary } from "./deck";
import { readLink, writeLink } from "./link";
import { readPack } from "./pack";

const pack = [easy.givens, another.givens, needsSearch.givens];
const kind = { size: 6, grade: "easy" } as const;

test("a grid has sixteen different variations, each solved by the same variation of its solution", () => {
  const all = Array.from({ length: variations }, (_, variation) => vary(easy.givens, variation));
  expect(new Set(all).size).toBe(16);
  for (const [variation, givens] of all.entries()) {
    expect(solutions(givens, 2)).toEqual([vary(easy.solution, variation)]);
    expect(baseOf(givens, pack)).toBe(easy.givens);
  }
  expect(baseOf(easy.givens, pack.slice(1))).toBeUndefined();
});

test("no base comes twice before all have come, nor twice running, across tabs", () => {
  const browser = new Browser();
  const [one, other] = [browser.openTab(), browser.openTab()];
  const dealt = Array.from({ length: 90 }, (_, turn) => {
    const game = turn % 4 === 0 ? one : other;
    game.deal(kind, pack);
    return game.attempt?.board.givens ?? "";
  });
  const bases = dealt.map((givens) => baseOf(givens, pack));
  for (let at = 0; at < bases.length; at += 3)
    expect(new Set(bases.slice(at, at + 3))).toEqual(new Set(pack));
  expect(bases.filter((base, at) => base === bases[at - 1])).toEqual([]);
  expect(new Set(dealt).size).toBeGreaterThan(30);
});

test("a base met by a link counts as met", () => {
  const game = new Browser().openTab();
  for (const base of pack.slice(0, 2)) game.open(vary(base, 5), { grade: "easy", base });
  game.deal(kind, pack);
  expect(baseOf(game.attempt?.board.givens ?? "", pack)).toBe(pack[2]);
});

test("a pack is read as the build writes it", () => {
  expect(readPack("(Px7\nxxx)\n", 4)).toEqual(["00001111....01.0", "............0001"]);
  expect(() => readPack("<!doctype html>\n<p>Sign in to this network", 6)).toThrow("not a pack");
});

test("a link holds the givens, and ends in no full stop", () => {
  const link = { givens: easy.givens, grade: null };
  expect(writeLink(link)).toMatch(/^#grid=[01x]{36}$/);
  expect(readLink(writeLink(link))).toEqual(link);
  expect(readLink(`#grid=${easy.givens}&grade=hard`)).toEqual({ ...link, grade: "hard" });
  expect(readLink("#main")).toBeUndefined();
});
