/** What a page knows of a game. Package puzzle lists them. */
export interface Game {
  readonly id: string;
  readonly name: string;
  readonly short: string;
  readonly today: string;
  readonly home: string;
  readonly countsGuesses: boolean;
}

export const games: readonly [Game, ...Game[]] = JSON.parse(GAMES);

export function gameOf(id: string): Game {
  return games.find((game) => game.id === id) ?? games[0];
}
