// Finds and works a page's controls, as on any page of the site.

import type { Download, Locator, Page } from "@playwright/test";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const press = (page: Page, name: string) => button(page, name).click();

/** Presses a button, and gives the file that it downloads. */
export async function download(page: Page, name: string): Promise<Download> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return file;
}

/** Reaches a control with the Tab key alone, and then presses some keys. */
export async function tabTo(control: Locator, ...keys: string[]): Promise<void> {
  const { keyboard } = control.page();
  for (let presses = 0; presses < 120; presses++) {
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
