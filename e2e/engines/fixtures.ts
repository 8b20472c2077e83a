import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Server } from "../browser/server";
import { Desktop } from "./desktop";
import { type Engine, launch } from "./engines";
import { Tab } from "./tab";

export interface Options {
  engine: Engine;
}

interface Fixtures {
  server: Server;
  desktop: Desktop;
  /** A new browser, aimed at this test's own server. */
  tab: Tab;
}

/** Lets a fixture end its processes even after a hung browser has used up the test's time. */
const ownTime = { timeout: 60_000 };

export const test = base.extend<Options & Fixtures>({
  engine: ["firefox", { option: true }],
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const server = new Server();
      await server.restart();
      await use(server);
      await server.dispose();
    },
    ownTime,
  ],
  desktop: [
    async ({ engine }, use, info) => {
      const desktop = new Desktop();
      await use(desktop);
      await desktop.close();
      if (info.status !== "passed") writeFileSync(info.outputPath(`${engine}.log`), desktop.log);
    },
    ownTime,
  ],
  tab: async ({ engine, desktop, server }, use, info) => {
    await desktop.open();
    const tab = new Tab(await launch(engine, desktop), server.url);
    await use(tab);
    if (info.status !== "passed") await tab.photograph(info.outputPath("failure.png"));
    expect(await tab.errors()).toEqual([]);
  },
});
