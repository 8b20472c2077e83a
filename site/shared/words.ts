// Words a message of the catalogue, as package words does in Go. docs/words.md describes the notation.

import type catalogue from "../../internal/words/en.json";

/** The build step puts the message itself in the place of its key, so a key must be written out whole. */
export type Key = keyof typeof catalogue.messages;

type Value = string | number | boolean | Node;
export type Slots = Record<string, Value | readonly (string | number)[]>;

export function t(key: Key, slots: Slots = {}): string {
  return rich(key, slots).join("");
}

/** As `t`, for a message with an element in a slot. */
export function rich(key: Key, slots: Slots): (string | Node)[] {
  return formOf(key, slots)
    .split(/[{}]/)
    .map((part, i) => (i % 2 ? fill(part, slots) : part));
}

function formOf(message: string | Record<string, string>, slots: Slots): string {
  if (typeof message === "string") return message;
  const counted = slots[message.of ?? "count"];
  const count = Array.isArray(counted) ? counted.length : Number(counted);
  return (
    (count === 0 && message.none) || message[new Intl.PluralRules(LOCALE).select(count)] || `${message.other}`
  );
}

function fill(slot: string, slots: Slots): string | Node {
  const [, or, name = "", options] = /^(n?or )?(\w+):?(.+)?/.exec(slot) ?? [];
  const value = slots[name] ?? `{${slot}}`;
  const word = (item: unknown) =>
    options?.split("|")[Number(item)] ?? (typeof item === "number" ? item.toLocaleString(LOCALE) : `${item}`);
  if (!Array.isArray(value)) return typeof value === "object" ? (value as Node) : word(value);
  return new Intl.ListFormat(LOCALE, { type: or ? "disjunction" : "conjunction" }).format(value.map(word));
}
