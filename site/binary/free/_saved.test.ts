import { expect, test } from "vitest";
import { another, easy, eight } from "../grid/_puzzles";
import { Browser, begin, solve } from "./_browser";
import { readProgressFile, writeProgressFile } from "./progress-file";

function played() {
  const game = begin(new Browser().openTab(), easy);
  solve(game, easy);
  begin(game, another).move("1");
  return game;
}

const { progress, attempt } = played();
const text = writeProgressFile({ progress, attempt });
const utf16 = (content: string) => Buffer.from(content, "utf16le");

test.each([
  ["as it was written", Buffer.from(text)],
  ["with a byte-order mark", Buffer.from(`\ufeff${text}`)],
  [
    "indented, with Windows line ends",
    Buffer.from(JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")),
  ],
  ["in UTF-16LE", utf16(`\ufeff${text}`)],
  ["in UTF-16BE", utf16(`\ufeff${text}`).swap16()],
  ["in UTF-16LE with no mark", utf16(text)],
  ["in UTF-16BE with no mark", utf16(text).swap16()],
])("a file is read %s", async (_, bytes) => {
  expect(readProgressFile(await new Blob([bytes]).text())).toEqual({ progress, attempt });
});

test.each([
  ["", "empty"],
  ['{"name":"Robin","runs":[]}', "not a free-play file"],
  [text.slice(0, 200), "damaged or cut short"],
  [text.replace('"digits":', '"digits":-'), "damaged"],
  [text.replace('"6-easy"', '"__proto__"'), "damaged"],
  [text.replace('"version":1', '"version":2'), "newer version"],
])("a bad file is refused with its cause (%#)", (content, cause) => {
  expect(() => readProgressFile(content)).toThrow(cause);
});

test("the first version of the file stays readable", () => {
  const first = `{"format":"daybook-free-play","version":1,"progress":{"digits":3,"wins":["k3"],"stars":["6x6"],
    "decks":{"6-easy":{"round":0,"met":["1x"]}},"bestMs":{"6-easy":900}},"attempt":{"id":"k4","grade":null,
    "board":{"givens":"1..1...0.0......","marks":"1o.1...0.0......","selected":1,"past":[[[1,".","o"]]],"future":[],
    "flagged":[],"bookmark":null},"elapsedMs":5,"paused":false,"assisted":true,"won":false}}`;
  expect(readProgressFile(first)).toMatchObject({
    progress: { digits: 3 },
    attempt: { id: "k4" },
  });
});

test("loading loses no star on either side, and loading twice counts nothing twice", () => {
  const game = begin(new Browser().openTab(), eight);
  solve(game, eight);
  game.load({ progress: { ...progress, wins: ["elsewhere"] } });
  game.load({ progress: { ...progress, wins: ["elsewhere"] } });
  expect(game.progress.stars).toEqual(expect.arrayContaining(["6x6", "8x8"]));
  expect(game.progress.wins).toHaveLength(2);
});

test("a file from before a hint does not clear the assistance", () => {
  const game = played();
  const file = readProgressFile(writeProgressFile(game));
  game.move("hint");
  game.load(file);
  expect(game.attempt?.assisted).toBe(true);
});
