import type { Saved } from "./storage";

/** A saved value that lives on in memory where storage fails. Where it works, every tab sees the same. */
export function remembered<Value>(store: Saved<Value>, initial: Value) {
  let unsaved: { value: Value } | undefined;
  return {
    key: store.key,
    get: (): Value => (unsaved ? unsaved.value : (store.load() ?? initial)),
    /** Reports whether the value will outlast the page. */
    set(value: Value): boolean {
      unsaved = store.save(value) ? undefined : { value };
      return !unsaved;
    },
  };
}
