import { chromium, expect, test } from "@playwright/test";

// BenchmarkFreeCost runs this and counts what its server is asked for. The profile keeps caches from one run to the next.
test("a page is opened", async ({ launchOptions }) => {
  const { SITE: baseURL = "", PROFILE: profile = "", PAGE: path = "" } = process.env;
  const options = { ...launchOptions, baseURL, serviceWorkers: "allow" } as const;
  const browser = await chromium.launchPersistentContext(profile, options);
  const page = await browser.newPage();
  expect((await page.goto(path))?.status()).toBe(200);
  // The player lingers, so that whatever loads when the page is idle is counted too.
  await page.waitForTimeout(8000);
  await browser.close();
});
