// What the page shows is named after the "#", so that an invitation reaches no server's log.

export type Route =
  | { view: "join"; invite: string }
  /** `week` is a Monday. Without it, the table follows the calendar. */
  | { view: "league"; id: string; week?: string }
  /** One game of a league, for a whole room to read. */
  | { view: "projector"; id: string; game: string }
  /** The list of leagues, also when there is only one. */
  | { view: "all" }
  | { view: "home" };

export const allAddress = "#all";

export function leagueAddress(id: string): string {
  return `#league=${id}`;
}

export function projectorAddress(id: string, game: string): string {
  return `#projector=${id}&game=${game}`;
}

export function joinAddress(invite: string): string {
  return `#join=${invite}`;
}

/** The invitation in a link, without the punctuation or words that a chat may have put around it. */
export function inviteIn(text: string): string | undefined {
  return /#join=([a-z\d]*(?:\.[a-z\d]+)?)/i.exec(text)?.[1]?.toLowerCase();
}

export function readRoute(fragment: string): Route {
  const invite = inviteIn(fragment);
  if (invite !== undefined) return { view: "join", invite };
  const id = /^#league=(\w+)/.exec(fragment)?.[1];
  if (id) return { view: "league", id };
  const [, projected, game = ""] = /^#projector=(\w+)(?:&game=(\w+))?/.exec(fragment) ?? [];
  if (projected) return { view: "projector", id: projected, game };
  return { view: fragment === allAddress ? "all" : "home" };
}
