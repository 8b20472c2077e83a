// Free play as a page: its weight, its accessibility and its print layout.

import { easy } from "../../site/binary/grid/_puzzles";
import { BinaryPlayer } from "./binary-player";
import { expect, expectAccessible, test } from "./fixtures";

test("a first visit is at most 35 kB with its pack, uses no API and shifts nothing", async ({ page }) => {
  const requests: { path: string; bytes: Promise<number> }[] = [];
  page.on("request", (request) => {
    const bytes = request.sizes().then((sizes) => sizes.responseBodySize + sizes.responseHeadersSize);
    requests.push({ path: new URL(request.url()).pathname, bytes });
  });
  const player = await BinaryPlayer.open(page);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
  await player.solveByHints();

  const sizes = await Promise.all(requests.map(({ bytes }) => bytes));
  expect(sizes.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(35_000);
  expect(requests.filter(({ path }) => path.includes("binary-pack"))).toHaveLength(1);
  expect(requests.filter(({ path }) => path.startsWith("/api/"))).toEqual([]);
});

test("axe finds nothing in any state of free play @phone", async ({ page }) => {
  const player = await BinaryPlayer.open(page, easy.givens);
  await player.setOption("Count the", true);
  await player.button("Bookmark").click();
  await player.press("0", "h");
  await expectAccessible(page);
  await player.squares.nth(1).click();
  await player.press("0", "ArrowRight", "0");
  await player.button("Check entries").click();
  await expectAccessible(page);
  await player.press("p");
  await expectAccessible(page);
  await player.press("p", "u");

  for (const name of [/^Stars/, /^Size and grade/, /^Options/, /^Paste a grid/]) {
    await page.getByRole("button", { name }).click();
    await expectAccessible(page);
    await player.button("Close").click();
  }
  await player.solveByHints();
  await player.button("Full screen").click();
  await expect(player.button("Next puzzle")).toBeVisible();
  await expectAccessible(page);
});

test("print shows the grid and the rules, and no control @desktop", async ({ page }) => {
  const player = await BinaryPlayer.open(page);
  await player.press("p");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByRole("heading")).toHaveText(["Binary free play", "The rules"]);
  await expect(page.getByRole("button")).toHaveText([/6×6 Easy/]);
});
