// What build/words.go gives every script.

/** The language of the page's catalogue, such as "en-GB". */
declare const LOCALE: string;

/** The list of games, as JSON. */
declare const GAMES: string;

/** What the address of every page in this language begins with: "" or such as "/es". */
declare const ROOT: string;

/** The address of the service worker that holds this language's offline copy. */
declare const WORKER: string;

/** A stylesheet that a script imports is its text, bundled. */
declare module "*.css" {
  const text: string;
  export default text;
}
