import { pathTo } from "../shared/address";
import { h } from "../shared/dom";
import type { Step } from "./working";

/** A step's title, as a link to where its technique is taught. */
export function titleOf({ technique, title }: Step): HTMLElement {
  return h("a", { href: `${pathTo("/how-to-play/")}#${technique}` }, title);
}
