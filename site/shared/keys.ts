/** Whether a key press is free for the page to use: not typed into a field, and not under a dialog. */
export function isFree(event: KeyboardEvent): boolean {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
  return !typing && !event.isComposing && !event.defaultPrevented && !document.querySelector("dialog[open]");
}

/** Whether a key press is free, and no shortcut. */
export function isForGame(event: KeyboardEvent): boolean {
  return isFree(event) && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** Whether Enter and Space belong to the control that has the focus. */
export function isOnControl(event: KeyboardEvent): boolean {
  return event.target instanceof Element && event.target.closest("a, button, summary") !== null;
}

/** The digit that a key stands for. The number row counts with or without Shift, as AZERTY needs. */
export function digitOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string | undefined {
  return /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
}
