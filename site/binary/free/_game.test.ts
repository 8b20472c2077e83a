import { beforeEach, describe, expect, test } from "vitest";
import { another, easy, eight } from "../grid/_puzzles";
import { Browser, begin, solve } from "./_browser";
import type { FreePlay } from "./game";

let browser: Browser;
let game: FreePlay;

beforeEach(() => {
  browser = new Browser();
  game = begin(browser.openTab(), easy);
});

describe("stars", () => {
  test("a hint's digit is not one's own, and neither is a redone one", () => {
    game.move("hint");
    expect(game.progress.stars).toEqual([]);
    for (const move of [0, "0", "undo", "redo", "erase"] as const) game.move(move);
    expect(game.progress).toMatchObject({ digits: 1, stars: ["first-digit"] });
  });

  test("a line must be complete and balanced", () => {
    for (const [cell, digit] of [..."001001"].entries())
      for (const move of [cell, digit as "0"]) game.move(move);
    expect(game.progress.stars).not.toContain("line");
    game.move(4);
    expect(game.move("1")?.earned.map((star) => star.id)).toEqual(["line"]);
  });

  test("all eight come, each at its moment", () => {
    const earnedAt: Record<string, number> = {};
    for (let round = 1; round <= 25; round++) {
      const puzzle = round === 7 ? eight : easy;
      begin(game, puzzle);
      if (round < 3) game.move("check");
      for (const star of solve(game, puzzle).flatMap((report) => report?.earned ?? []))
        earnedAt[star.id] = round;
    }
    expect(earnedAt).toEqual({
      "first-digit": 1,
      line: 1,
      "6x6": 1,
      unassisted: 3,
      "100-digits": 4,
      "5-wins": 5,
      "8x8": 7,
      "25-wins": 25,
    });
  });

  test("a pasted grid can be won, and earns nothing", () => {
    const before = game.progress;
    game.open(another.givens);
    expect(solve(game, another).filter((report) => report?.won)).toHaveLength(1);
    expect(game.progress).toEqual(before);
  });

  test("only an unassisted win sets a best time", () => {
    game.move("check");
    solve(game, easy);
    expect(game.progress.bestMs).toEqual({});
    for (const takenMs of [9000, 4000, 7000]) {
      begin(game, easy);
      browser.timeMs += takenMs;
      solve(game, easy);
    }
    expect(game.progress.bestMs).toEqual({ "6-easy": 4000 });
  });
});

describe("the clock", () => {
  test("counts only while the grid is in view, unpaused and unfinished", () => {
    const steps = [
      () => game.setPaused(true),
      () => game.setPaused(false),
      () => game.setVisible(false),
      () => game.setVisible(true),
      () => solve(game, easy),
    ];
    const readings = steps.map((step) => {
      step();
      browser.timeMs += 1000;
      return game.elapsedMs;
    });
    expect(readings).toEqual([0, 1000, 1000, 2000, 2000]);
  });

  test("does not run double in two windows", () => {
    const other = browser.openTab();
    for (const tab of [game, other, game, other]) {
      browser.timeMs += 1000;
      tab.move("step");
      for (const each of [game, other]) each.refresh();
    }
    expect([game.elapsedMs, other.elapsedMs]).toEqual([4000, 4000]);
  });

  test("no move is played while it is paused", () => {
    game.setPaused(true);
    game.move("hint");
    expect(game.attempt).toMatchObject({ assisted: false, board: { marks: easy.givens } });
  });
});

describe("a stale tab", () => {
  test("erases no star and wins no second time", () => {
    const stale = browser.openTab();
    solve(game, easy);
    for (const move of ["undo", "redo"] as const) stale.move(move);
    expect(browser.openTab().progress).toEqual(game.progress);
  });

  test("does not play its move in a puzzle that it has not shown", () => {
    const stale = browser.openTab();
    begin(game, another);
    expect(stale.move("1")).toBeUndefined();
    expect(stale.attempt?.board.marks).toBe(another.givens);
  });
});

describe("storage", () => {
  test.each(["reads", "writes"] as const)("that refuses %s lets the game go on", (refused) => {
    browser.refuses = refused;
    solve(game, easy);
    expect(game).toMatchObject({ isKept: false, attempt: { won: true } });
    browser.refuses = undefined;
    game.move(0);
    expect(game.isKept).toBe(true);
    expect(browser.openTab().progress.stars).toContain("6x6");
  });

  test.each([
    ["rubbish", () => "{not json"],
    ["a newer version", (text: string) => text.replace('"version":1', '"version":2')],
    [
      "a changed given",
      (text: string) => text.replace('"marks":"001011100101011', '"marks":"001011100101000'),
    ],
    ["history that would change a given", (text: string) => text.replace('"past":[[[0,', '"past":[[[13,')],
  ])("that holds %s is set aside, and costs no star", (_, spoil) => {
    solve(game, easy);
    const spoilt = spoil(browser.stored.get("daybook.binary.attempt") ?? "");
    browser.stored.set("daybook.binary.attempt", spoilt);
    const reloaded = browser.openTab();
    expect(reloaded.attempt).toBeUndefined();
    begin(reloaded, another);
    expect(browser.stored.get("daybook.binary.attempt.unreadable")).toBe(spoilt);
    expect(reloaded.progress.stars).toEqual(game.progress.stars);

    browser.stored.set("daybook.binary.attempt", "more rubbish");
    browser.openTab();
    expect(browser.stored.get("daybook.binary.attempt.unreadable")).toBe(spoilt);
    expect(browser.stored.get("daybook.binary.attempt.unreadable.2")).toBe("more rubbish");
  });
});
