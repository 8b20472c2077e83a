// Reads the packs that build/packs.go writes: a base on each line, four squares to a character.

const firstCharacter = "(".charCodeAt(0);

export function readPack(text: string, size: number): string[] {
  const bases = text.trim().split("\n").map(readBase);
  // A captive portal or a cut connection can answer 200 with something else.
  if (bases.length < 2 || bases.some((base) => base.length !== size * size)) {
    throw new Error("The reply is not a pack of puzzles.");
  }
  return bases;
}

/** Each character counts up from "(" and holds four base-3 digits, in which 2 is a blank. */
function readBase(line: string): string {
  const groups = [...line].map((character) => (character.charCodeAt(0) - firstCharacter).toString(3));
  return groups.map((group) => group.padStart(4, "0").replaceAll("2", ".")).join("");
}
