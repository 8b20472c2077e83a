import { digitOf, isForGame, isFree, isOnControl } from "../../shared/keys";
import type { Command } from "./moves";

export type KeyCommand = Command | "pause";

const commands: Record<string, KeyCommand> = {
  0: "0",
  1: "1",
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  backspace: "erase",
  delete: "erase",
  " ": "step",
  enter: "step",
  u: "undo",
  r: "redo",
  h: "hint",
  p: "pause",
};

export const arrows: readonly KeyCommand[] = ["up", "down", "left", "right"];
const repeatable: readonly KeyCommand[] = [...arrows, "undo", "redo"];

/** On a Cyrillic or Greek layout, a letter key counts by its place. */
function nameOf(event: Pick<KeyboardEvent, "key" | "code">): string {
  const letter = /^[^\0-\x7f]$/.test(event.key) ? /^Key(.)$/.exec(event.code)?.[1] : undefined;
  return (digitOf(event) ?? letter ?? event.key).toLowerCase();
}

export function commandFor(event: Pick<KeyboardEvent, "key" | "code">): KeyCommand | undefined {
  return commands[nameOf(event)];
}

/** The system's own shortcuts for undo and redo. Cmd-Y is left to the browser, whose history it opens. */
function historyCommand(event: KeyboardEvent): KeyCommand | undefined {
  if (event.altKey) return undefined;
  if (nameOf(event) === "z") return event.shiftKey ? "redo" : "undo";
  return nameOf(event) === "y" && event.ctrlKey ? "redo" : undefined;
}

/** Hands over the keys that are meant for the grid. Once that is scrolled away, keys scroll the page again. */
export function listenForKeys(grid: HTMLElement, onCommand: (command: KeyCommand) => void): void {
  document.addEventListener("keydown", (event) => {
    const command = isForGame(event) ? commandFor(event) : isFree(event) && historyCommand(event);
    if (!command || (command === "step" && isOnControl(event))) return;
    const { top, bottom } = grid.getBoundingClientRect();
    if (bottom <= 0 || top >= innerHeight) return;
    event.preventDefault();
    if (!event.repeat || repeatable.includes(command)) onCommand(command);
  });
}
