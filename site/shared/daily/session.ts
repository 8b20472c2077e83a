import { ApiError, api } from "../api";
import { openChannel } from "../channel";
import type { GameId } from "../games";
import { ServerClock } from "./clock";
import { isBehind, type Run } from "./run";

/** This page's run, kept in step with the server and with other tabs. It knows nothing of the DOM. */
export class Session<Puzzle = unknown> {
  run?: Run<Puzzle>;
  readonly clock = new ServerClock();
  private readonly watchers: ((run: Run<Puzzle>) => void)[] = [];
  private readonly tabs = openChannel("daybook.run.v1");

  /** `pageDate` is a date, or "today" on a game's home page. */
  constructor(
    readonly game: GameId,
    readonly pageDate: string,
  ) {
    this.tabs?.addEventListener("message", ({ data }: MessageEvent<Run<Puzzle>>) => {
      if (data.game === game && data.date === this.run?.date) this.take(data);
    });
  }

  /** Calls back with each newer run. */
  watch(watcher: (run: Run<Puzzle>) => void): void {
    this.watchers.push(watcher);
  }

  /** Fetches the run. A home page follows the calendar until its run begins, and resumes yesterday's. */
  async load(): Promise<Run<Puzzle>> {
    let run = await this.call("GET", this.date(), "run");
    if (run.resume && run.status !== "playing") run = await this.call("GET", run.resume, "run");
    return this.take(run);
  }

  /** Makes a move, such as POST guess or DELETE entry. */
  async send(method: "POST" | "PUT" | "DELETE", action: string, body?: object): Promise<Run<Puzzle>> {
    try {
      const run = await this.call(method, this.date(), action, body);
      this.tabs?.postMessage(run);
      return this.take(run);
    } catch (error) {
      if (error instanceof ApiError && error.code === "run_ended") await this.load();
      throw error;
    }
  }

  /** Reads something else of the run's day: its review or its leaderboard. */
  read<Reply>(what: string): Promise<Reply> {
    return api<Reply>("GET", `/${this.game}/${this.run?.date ?? this.pageDate}/${what}`);
  }

  private date(): string {
    return this.run && this.run.status !== "new" ? this.run.date : this.pageDate;
  }

  private async call(method: Parameters<typeof api>[0], date: string, action: string, body?: object) {
    const run = await api<Run<Puzzle>>(method, `/${this.game}/${date}/${action}`, body);
    this.clock.set(run.now);
    return run;
  }

  private take(run: Run<Puzzle>): Run<Puzzle> {
    if (this.run && isBehind(run, this.run)) return this.run;
    this.run = run;
    for (const watcher of this.watchers) watcher(run);
    return run;
  }
}
