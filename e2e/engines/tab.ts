import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { By, type WebDriver } from "selenium-webdriver";

declare global {
  var pageErrors: string[] | undefined;
}

/** A page under WebDriver, which unlike Playwright waits for nothing by itself. */
export class Tab {
  constructor(
    private readonly browser: WebDriver,
    private readonly site: string,
  ) {}

  async open(path: string): Promise<void> {
    await this.browser.get(this.site + path);
    // WebDriver has no console, and can run nothing before the page has loaded.
    await this.browser.executeScript(() => {
      const errors: string[] = [];
      window.pageErrors = errors;
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
      addEventListener("securitypolicyviolation", ({ violatedDirective }) => errors.push(violatedDirective));
    });
  }

  /** Exceptions and CSP violations since the page was opened. */
  errors(): Promise<string[]> {
    return this.browser.executeScript(() => window.pageErrors ?? []);
  }

  /** Clicks the button or square with this text or accessible name, in the named group if there is one. */
  press(name: string, group?: string): Promise<void> {
    const within = group ? `//*[@aria-label="${group}"]` : "";
    const control = '*[self::button or @role="gridcell"]';
    return this.click(`${within}//${control}[normalize-space()="${name}" or @aria-label="${name}"]`);
  }

  async fill(label: string, text: string): Promise<void> {
    await this.click(`//input[@id=//label[normalize-space()="${label}"]/@for]`);
    await this.type(...text);
  }

  type(...keys: string[]): Promise<void> {
    return this.browser
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** The rendered text, with its white space collapsed. */
  text(selector = "main"): Promise<string> {
    return this.browser.executeScript(
      (selector: string) =>
        // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count.
        document.querySelector<HTMLElement>(selector)?.innerText.replace(/\s+/g, " ") ?? "",
      selector,
    );
  }

  /** The accessible names of what is on show. */
  names(selector: string): Promise<string[]> {
    return this.browser.executeScript(
      (selector: string) =>
        [...document.querySelectorAll(selector)]
          .filter((element) => element.getClientRects().length > 0)
          .map((element) => element.getAttribute("aria-label") ?? ""),
      selector,
    );
  }

  async photograph(file: string): Promise<void> {
    writeFileSync(file, await this.browser.takeScreenshot(), "base64");
  }

  private click(xpath: string): Promise<void> {
    return expect(async () => {
      for (const element of await this.browser.findElements(By.xpath(xpath)))
        if ((await element.isDisplayed()) && (await element.isEnabled())) return element.click();
      throw new Error(`Nothing to click at ${xpath}`);
    }).toPass();
  }
}
