// Sets a scene through the API, so that a test spends its time on the pages that it is about.

import { type APIRequestContext, expect, type Page, request } from "@playwright/test";

type Game = "code" | "binary";

export class Player {
  private constructor(private readonly http: APIRequestContext) {}

  /** The player whose cookie the page has. */
  static of(page: Page, name = ""): Promise<Player> {
    return new Player(page.request).arrive(name);
  }

  /** A player who needs no browser. */
  static async at(baseURL: string, name = ""): Promise<Player> {
    return new Player(await request.newContext({ baseURL })).arrive(name);
  }

  private async arrive(name: string): Promise<Player> {
    await this.call("GET", "/me");
    if (name) await this.call("PUT", "/me", { name });
    return this;
  }

  async call(method: string, path: string, body: object = {}) {
    const data = method === "POST" || method === "PUT" ? body : undefined;
    // A kept connection may belong to a server that has since been restarted.
    const response = await this.http.fetch(`/api${path}`, { method, data, maxRetries: 2 });
    expect(response.ok(), `${method} ${path}: ${await response.text()}`).toBe(true);
    return response.json();
  }

  found(name: string): Promise<{ id: string; invite: string }> {
    return this.call("POST", "/leagues", { name });
  }

  join({ invite }: { invite: string }): Promise<unknown> {
    return this.call("POST", "/leagues/join", { invite });
  }

  async key(): Promise<string> {
    return (await this.call("POST", "/me/key")).key;
  }

  /** Resolves to the date of the run. */
  async begin(game: Game): Promise<string> {
    return (await this.call("POST", `/${game}/today/start`)).date;
  }

  /** Resolves to the answer. */
  async giveUp(game: Game): Promise<string> {
    const date = await this.begin(game);
    await this.call("POST", `/${game}/${date}/resign`);
    return (await this.call("GET", `/${game}/${date}/review`)).answer;
  }
}

/** Has the players win today's puzzle, the fastest first: each run lies wholly inside the next. */
export async function race(baseURL: string, game: Game, players: Player[]): Promise<void> {
  const guess = await (await Player.at(baseURL)).giveUp(game);
  let date = "";
  for (const player of players.toReversed()) date = await player.begin(game);
  for (const player of players) await player.call("POST", `/${game}/${date}/guess`, { guess });
}
