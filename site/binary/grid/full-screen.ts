// An iPhone has no element full screen, so a class does the filling, and the API only hides the browser's bars.

import { t } from "../../shared/words";

/** Gives a function that leaves full screen. */
export function wireFullScreen(area: HTMLElement, toggle: HTMLElement): () => void {
  let covered: HTMLElement[] = [];
  const isOn = () => area.classList.contains("full-screen");

  function set(on: boolean): void {
    if (on === isOn()) return;
    area.classList.toggle("full-screen", on);
    document.documentElement.classList.toggle("no-scroll", on);
    toggle.textContent = on ? t("keys.exitFullScreen") : t("keys.fullScreen");
    for (const element of covered) element.inert = false;
    covered = on ? everythingBeside(area) : [];
    for (const element of covered) element.inert = true;
    // A refusal changes nothing: the class has already filled the window.
    if (on) document.documentElement.requestFullscreen?.().catch(() => undefined);
    else if (document.fullscreenElement) void document.exitFullscreen();
  }

  toggle.addEventListener("click", () => set(!isOn()));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || set(false));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !document.querySelector("dialog[open]")) set(false);
  });
  return () => set(false);
}

/** The rest of the page, but for the live region, which must still speak. */
function everythingBeside(element: HTMLElement): HTMLElement[] {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  const siblings = [...parent.children].filter(
    (child) => child !== element && !child.hasAttribute("aria-live"),
  );
  return [...(siblings as HTMLElement[]), ...everythingBeside(parent)];
}
