import { defineConfig } from "@playwright/test";
import type { Options } from "./fixtures";

// Playwright only runs the tests. It cannot drive these builds of the browsers, so WebDriver does.
export default defineConfig<Options>({
  globalSetup: "../browser/build-binary.ts",
  outputDir: "../../test-results/engines",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000, toPass: { timeout: 30_000, intervals: [100] } },
  reporter: "list",
  projects: [
    { name: "firefox", use: { engine: "firefox" } },
    { name: "webkit", use: { engine: "webkit" } },
  ],
});
