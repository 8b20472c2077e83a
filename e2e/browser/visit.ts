import { type Locator, type Page, test } from "@playwright/test";

/** Notes what a page fetches from now on. */
export function watchVisit(page: Page) {
  const paths: string[] = [];
  const sizes: Promise<number>[] = [];
  page.on("request", (request) => paths.push(new URL(request.url()).pathname));
  page.on("response", (response) => {
    const size = response.request().sizes();
    sizes.push(
      size.then(({ responseBodySize, responseHeadersSize }) => responseBodySize + responseHeadersSize),
    );
  });
  return {
    paths,
    /** As sent, with headers. The test's report gives the figure. */
    async bytes(): Promise<number> {
      const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
      test.info().annotations.push({ type: "bytes", description: `${bytes}` });
      return bytes;
    },
    shifts: () =>
      page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().length;
      }),
  };
}

/** Reaches a control with the Tab key alone, and then presses some keys. */
export async function tabTo(control: Locator, ...keys: string[]): Promise<void> {
  const { keyboard } = control.page();
  for (let presses = 0; presses < 50; presses++) {
    const way = await control.evaluate((element) => {
      if (element === document.activeElement) return undefined;
      const isAhead = document.activeElement?.compareDocumentPosition(element) ?? 0;
      return isAhead & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    });
    if (!way) {
      for (const key of keys) await keyboard.press(key);
      return;
    }
    await keyboard.press(way);
  }
  throw new Error(`Tab does not reach ${control}`);
}

/** Has the server seem busy to the requests that `isRefused` picks. */
export function makeBusy(page: Page, url: string, isRefused: () => boolean) {
  const json = { error: { code: "rate_limited", message: "The server is busy." } };
  return page.route(url, (route) =>
    isRefused() ? route.fulfill({ status: 429, headers: { "Retry-After": "30" }, json }) : route.continue(),
  );
}
