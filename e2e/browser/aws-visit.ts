import { chromium, expect, test } from "@playwright/test";
import { begin, card, enter, miss } from "./code-player";

// BenchmarkCost runs this and counts what its server is asked for. The profile keeps caches from one run to the next.
test("a game won at the second guess", async ({ launchOptions }) => {
  const { SITE: baseURL = "", PROFILE: profile = "", COOKIE: cookie } = process.env;
  const browser = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    baseURL,
    serviceWorkers: "allow",
  });
  if (cookie) {
    await browser.clearCookies();
    await browser.addCookies([{ name: "daybook", value: cookie, url: baseURL }]);
  }
  const page = await browser.newPage();
  const { answer, wrong } = await begin(page);
  await miss(page, wrong[0]);
  await enter(page, answer);
  await expect(card(page)).toHaveAccessibleName(/Solved/);
  await expect(page.getByRole("table", { name: "Leaderboard" })).toBeVisible();
  // The player lingers, so that whatever loads when the page is idle is counted too.
  await page.waitForTimeout(8000);
  await browser.close();
});
