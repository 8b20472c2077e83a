// A second tap, meant for a button that has just gone, must not land on what took its place.

import { h } from "./dom";

const shieldMs = 400;

let lastTap: MouseEvent | undefined;

export function watchTaps(): void {
  const note = (event: Event) => {
    // A click made by the keyboard has no count.
    lastTap = event instanceof MouseEvent && event.detail > 0 ? event : undefined;
  };
  for (const type of ["click", "keydown"]) addEventListener(type, note, { capture: true });
}

/** Covers the place of the last tap for a moment. Call it when what was tapped gives way to something else. */
export function ignoreRepeatedTap(): void {
  if (!lastTap) return;
  const shield = h("div", { class: "tap-shield", onmousedown: (event: Event) => event.preventDefault() });
  Object.assign(shield.style, { left: `${lastTap.clientX}px`, top: `${lastTap.clientY}px` });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
  setTimeout(() => shield.remove(), shieldMs);
}
