import type { Page } from "@playwright/test";
import { BinaryPlayer } from "./binary-player";
import { win } from "./code-player";
import { press } from "./controls";
import { expect, expectAccessible, test } from "./fixtures";

test.use({ serviceWorkers: "allow" });

const kits = (page: Page) => page.evaluate(() => caches.keys());

async function untilControlled(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

test("opening free play is enough to play every size and grade offline @phone", async ({ page, server }) => {
  await page.goto("/binary/");
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  await server.stop();
  // The browser's own cache must not be what answers.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

  const response = await page.reload();
  expect(response?.headers()["content-security-policy"]).toContain("default-src 'none'");
  const player = await new BinaryPlayer(page).ready();
  const first = await player.givens();
  await press(page, "New puzzle");
  await expect.poll(() => player.givens()).not.toBe(first);
  await player.solve();
  await expect(player.button("Next puzzle")).toBeVisible();
  await page.locator("#choose").click();
  await page.getByRole("dialog").getByText("14×14").click();
  await page.getByRole("dialog").getByText("Hard", { exact: true }).click();
  await page.getByRole("dialog").locator(".actions .button").last().click();
  await expect(page.getByRole("gridcell")).toHaveCount(14 * 14);
  const packs = await page.evaluate(() => {
    const prefix = document.getElementById("play")?.dataset.packs;
    const names = [6, 8, 10, 12, 14].flatMap((size) => ["easy", "medium", "hard"].map((g) => `${size}-${g}`));
    return Promise.all(names.map(async (name) => (await fetch(`${prefix}${name}.txt`)).ok));
  });
  expect(packs).toEqual(Array(15).fill(true));

  for (const path of ["/", "/binary/daily/", "/code/2027-01-01/", "/archive/", "/me/", "/leagues/"]) {
    await page.goto(path);
    await expect(page.locator("h1")).toHaveText("This page needs a connection");
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: "The rules" }).click();
  await expect(page.locator("h1")).toHaveText("How to play");
  await page.goto("/practice?from=a-friend");
  await expect(page.locator("h1")).toContainText("Practice");

  await page.goto("/leagues/");
  await server.restart();
  await press(page, "Try again");
  await expect(page.getByRole("button", { name: "Start a league" })).toBeVisible();
});

test("a new deploy runs with no hard refresh, and the API never answers from the cache @desktop", async ({
  page,
  context,
  server,
}) => {
  await page.goto("/how-to-play/");
  await untilControlled(page);
  const [first] = await kits(page);
  const oldTab = await context.newPage();
  await oldTab.goto("/binary/");

  const deploy = async (title: string) => {
    await server.restart({ title });
    const before = await kits(page);
    await page.goto("/how-to-play/");
    await expect(page).toHaveTitle(new RegExp(title));
    await expect.poll(async () => (await kits(page)).at(-1)).not.toBe(before.at(-1));
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.ready.then((r) => !r.installing && !r.waiting)))
      .toBe(true);
    await untilControlled(page);
  };
  await deploy("Second");
  expect(await kits(page), "the kit of an open tab is spared").toContain(first);
  await deploy("Third");
  expect(await kits(page)).toHaveLength(2);
  expect(await kits(page)).not.toContain(first);

  const askServer = () =>
    page.evaluate(() =>
      fetch("/api/me").then(
        () => "answered",
        () => "failed",
      ),
    );
  expect(await askServer()).toBe("answered");
  await server.stop();
  expect(await askServer()).toBe("failed");
  await page.reload();
  await expect(page).toHaveTitle(/Third/);
  await press(oldTab, "Statistics");
  await expect(oldTab.getByRole("dialog", { name: "Statistics" })).toContainText("could not be reached");
});

test("the app can be installed, and a daily player fetches no worker @desktop", async ({ page, server }) => {
  await server.restart({ title: 'Tom & "Jo"' });
  await win(page);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? "");
  expect(manifest).toMatchObject({ name: 'Tom & "Jo"', display: "standalone", start_url: "/" });
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const sizes = await page.evaluate(
    (icons: { src: string; purpose: string }[]) =>
      Promise.all(
        icons.map(async ({ src, purpose }) => {
          const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
          return `${purpose} ${width}x${height}`;
        }),
      ),
    [...manifest.icons, { src: apple, purpose: "apple" }],
  );
  expect(sizes).toEqual(["any 192x192", "any 512x512", "maskable 512x512", "apple 180x180"]);

  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await untilControlled(page);
});
