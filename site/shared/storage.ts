import { t } from "./words";

const prefix = "daybook.";

/** One versioned value in localStorage. Nothing here throws, whatever the browser does. */
export interface Saved<Value> {
  /** The localStorage key, for matching `storage` events. */
  readonly key: string;
  /** The value, or undefined if there is none that can be read. */
  load(): Value | undefined;
  /** Reports whether the value was kept. */
  save(value: Value): boolean;
  clear(): void;
}

/**
 * `parse` checks what was stored and gives undefined (or throws) for rubbish.
 * Rubbish and other versions are set aside under `KEY.unreadable` (then `.2`, `.3`…), never overwritten.
 */
export function saved<Value>(
  name: string,
  version: number,
  parse: (data: unknown) => Value | undefined,
  onSetAside?: () => void,
): Saved<Value> {
  const key = prefix + name;

  function read(text: string): Value | undefined {
    try {
      const stored = JSON.parse(text);
      return stored.version === version ? parse(stored.data) : undefined;
    } catch {
      return undefined;
    }
  }

  function load(): Value | undefined {
    const text = localStorage.getItem(key);
    if (text === null) return undefined;
    const value = read(text);
    if (value === undefined) {
      let aside = `${key}.unreadable`;
      for (let n = 2; localStorage.getItem(aside) !== null; n++) aside = `${key}.unreadable.${n}`;
      localStorage.setItem(aside, text);
      localStorage.removeItem(key);
      onSetAside?.();
    }
    return value;
  }

  return {
    key,
    load() {
      try {
        return load();
      } catch {
        return undefined;
      }
    },
    save(value) {
      try {
        load();
        localStorage.setItem(key, JSON.stringify({ version, data: value }));
        return true;
      } catch {
        return false;
      }
    },
    clear() {
      try {
        localStorage.removeItem(key);
      } catch {
        // Storage that refuses this has kept nothing.
      }
    },
  };
}

/** The names of the stored values that begin in a given way. */
export function namesOfSaves(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + start));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

export function clearSaves(start: string): void {
  for (const name of namesOfSaves(start)) localStorage.removeItem(prefix + name);
}

export const notKeptText = t("net.notKept");
