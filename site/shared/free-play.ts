// What the pages of free play have in common.

import { byId } from "./dom";
import { t } from "./words";

/** Reports whenever the page goes out of sight or comes back, also by way of the browser's history. */
export function watchVisibility(onChange: (isVisible: boolean) => void): void {
  document.addEventListener("visibilitychange", () => onChange(!document.hidden));
  addEventListener("pagehide", () => onChange(false));
  addEventListener("pageshow", () => onChange(!document.hidden));
}

/** A service worker is active only once it holds the whole offline copy. */
export function tellWhenReadyForOffline(): void {
  const tell = () => {
    byId("offline-ready").textContent = t("free.readyOffline");
  };
  navigator.serviceWorker?.ready.then(tell, () => undefined);
}
