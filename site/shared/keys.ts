/** Whether a key press is free for a game to use: not a shortcut, not typed into a field, not under a dialog. */
export function isForGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented)
    return false;
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
  return !typing && !document.querySelector("dialog[open]");
}

/** Whether Enter and Space belong to the control that has the focus. */
export function isOnControl(event: KeyboardEvent): boolean {
  return event.target instanceof Element && event.target.closest("a, button, summary") !== null;
}

/** The digit that a key stands for. The number row counts with or without Shift, as AZERTY needs. */
export function digitOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string | undefined {
  return /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
}
