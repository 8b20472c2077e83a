/** The daily games, as the API names them. */
export const games = {
  code: { name: "Code puzzle", short: "Code", home: "/", countsGuesses: true },
  binary: { name: "Binary puzzle", short: "Binary", home: "/binary/daily/", countsGuesses: false },
} as const;

export type GameId = keyof typeof games;

export const gameIds = Object.keys(games) as GameId[];
