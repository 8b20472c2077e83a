import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import type { Desktop } from "./desktop";

const host = "127.0.0.1";

/** Firefox asks nothing of the network by itself. The pages are at an address, and need no DNS. */
const quiet = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
};

// Each driver finds its own browser. Firefox is not headless, as it would then keep its clipboard to itself.
const engines = {
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { prefs: quiet } } },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

export type Engine = keyof typeof engines;

/** Selenium is handed a running driver, so it never runs its manager, which downloads and reports usage. */
export async function launch(engine: Engine, desktop: Desktop): Promise<WebDriver> {
  const { driver, capabilities } = engines[engine];
  const port = await findFreePort(host);
  const url = `http://${host}:${port}`;
  await desktop.start(driver, [`--host=${host}`, `--port=${port}`]);
  await waitForServer(url, 30_000);
  const browser = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
  // Neither window gets this narrow, but both get narrow enough for the phone layout.
  await browser.manage().window().setRect({ width: 360, height: 760 });
  return browser;
}
