import type { Explained } from "./daily/stepper";
import { h } from "./dom";

/** A whole working as a numbered list, for paper. It needs no stylesheet, so the daily page carries none for it. */
export function listOfSteps(steps: readonly Explained[]): HTMLElement {
  const item = ({ title, text }: Explained) => {
    const element = h("li", {}, h("b", {}, `${title}.`), ` ${text}`);
    Object.assign(element.style, { breakInside: "avoid", marginBottom: "0.3em" });
    return element;
  };
  return h("ol", {}, ...steps.map(item));
}
