// What build/words.go gives every script.

/** The language of the page's catalogue, such as "en-GB". */
declare const LOCALE: string;

declare const GAMES: readonly [import("./games").Game, ...import("./games").Game[]];
