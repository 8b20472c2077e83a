/**
 * Installs the service worker for those who have a use for it: readers of the rules, players of the puzzles
 * that need no server, and anyone who installs the app. Someone who plays only the daily puzzles never pays for it.
 */
export function prepareForOffline(): void {
  // Plain HTTP has no service workers, and a browser may refuse one. The site then works as it does online.
  const register = () =>
    navigator.serviceWorker?.register("/sw.js", { updateViaCache: "all" }).catch(() => undefined);
  const registerOn = (...types: string[]) => {
    for (const type of types) addEventListener(type, register, { once: true, capture: true });
  };
  const { pathname } = location;
  registerOn("appinstalled");
  if (pathname === "/how-to-play/" || matchMedia("(display-mode: standalone)").matches) registerOn("load");
  else if (pathname === "/binary/" || pathname === "/practice/") registerOn("pointerdown", "keydown");
}
