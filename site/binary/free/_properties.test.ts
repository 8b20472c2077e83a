import fc from "fast-check";
import { expect, test } from "vitest";
import { easy, needsSearch } from "../grid/_puzzles";
import type { Command } from "../grid/moves";
import { gridOf } from "../grid/state";
import { Browser, begin, solve } from "./_browser";
import type { FreePlay } from "./game";

const commands: Command[] = [
  ...(["0", "1", "erase", "step", "up", "down", "left", "right"] as const),
  ...(["undo", "undo", "undo", "redo", "redo", "restart", "bookmark", "return"] as const),
];

const action = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...commands) },
  { weight: 4, arbitrary: fc.nat(35) },
  { weight: 1, arbitrary: fc.constantFrom("hint" as const, "check" as const) },
  { weight: 3, arbitrary: fc.constantFrom("solve" as const, "reload" as const, "other tab" as const) },
);

test("in any order of moves, reloads and tabs: givens never change, assistance never clears, an attempt wins once", () => {
  const seen = { unassistedWins: 0, assistedWins: 0, solvedAgain: 0 };
  const actions = fc.array(action, { maxLength: 60, size: "max" });

  const property = fc.property(fc.constantFrom(easy, needsSearch), actions, (puzzle, steps) => {
    const browser = new Browser();
    let game = begin(browser.openTab(), puzzle);
    let other: FreePlay = browser.openTab();
    const keepsGivens = new RegExp(`^${puzzle.givens}$`);
    let helped = false;
    let wins = 0;
    let wonUnassisted = false;

    for (const step of steps) {
      game.refresh();
      const before = { attempt: game.attempt, progress: game.progress };
      const wasSolved = game.attempt && gridOf(game.attempt.board) === puzzle.solution;
      if (step === "reload") {
        game = browser.openTab();
        expect({ attempt: game.attempt, progress: game.progress }).toEqual(before);
      } else if (step === "other tab") {
        [game, other] = [other, game];
        game.move("up");
      } else {
        helped ||= (step === "hint" || step === "check") && !wasSolved;
        const reports = step === "solve" ? solve(game, puzzle) : [game.move(step)];
        const won = reports.filter((report) => report?.won).length;
        if (step === "solve" && !wasSolved && !won) seen.solvedAgain++;
        if (won) seen[helped ? "assistedWins" : "unassistedWins"]++;
        wonUnassisted ||= won > 0 && !helped;
        wins += won;
      }

      const { attempt, progress } = game;
      expect(attempt && gridOf(attempt.board)).toMatch(keepsGivens);
      expect(attempt?.assisted).toBe(helped);
      expect(wins).toBe(attempt?.won ? 1 : 0);
      expect(progress.wins).toHaveLength(wins);
      expect(progress.stars.includes("unassisted")).toBe(wonUnassisted);
      expect(progress.stars).toEqual(expect.arrayContaining([...before.progress.stars]));
    }
    expect([...browser.stored.keys()].join()).not.toContain("unreadable");
  });

  fc.assert(property, { seed: 20270104, numRuns: 120 });
  // The runs must reach the cases that the promises are about.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test("undoing everything gives the empty grid, and redoing it all gives the same grid back", () => {
  const moves = fc.array(fc.oneof(fc.constantFrom<Command>(...commands, "hint"), fc.nat(35)), {
    size: "medium",
  });
  const property = fc.property(moves, (played) => {
    const game = begin(new Browser().openTab(), easy);
    for (const move of played) game.move(move);
    const { marks, past = [] } = game.attempt?.board ?? {};
    for (const _ of past) game.move("undo");
    expect(game.attempt?.board.marks).toBe(easy.givens);
    for (const _ of past) game.move("redo");
    expect(game.attempt?.board.marks).toBe(marks);
  });
  fc.assert(property, { seed: 20270105, numRuns: 100 });
});
