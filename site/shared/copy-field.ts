import { button, h } from "./dom";
import { copyText, share } from "./handover";

export interface Copyable {
  /** What the text is, as in "Copy link". */
  noun: string;
  text: string;
  /** The element that shows the text, to be selected where it cannot be copied. */
  shown: HTMLElement;
  /** Where to say what happened. */
  status: HTMLElement;
}

/** Shows a long text in full. One tap selects it all. */
export function selectable(text: string, kind = ""): HTMLElement {
  return h("p", { class: `selectable ${kind}`, translate: "no" }, text);
}

export function copyButton(what: Copyable, kind = ""): HTMLElement {
  async function copy() {
    if (await copyText(what.text)) what.status.textContent = `The ${what.noun} is copied.`;
    else offerByHand(what, "copy");
  }
  return button(`Copy ${what.noun}`, copy, { class: `button ${kind}` });
}

/** False where the browser has no share sheet. */
export function shareButton(what: Copyable, title: string): HTMLElement | false {
  async function send() {
    what.status.textContent = "";
    if ((await share({ title, url: what.text })) === "failed") offerByHand(what, "share");
  }
  return typeof navigator.share === "function" && button(`Share ${what.noun}`, send);
}

function offerByHand({ noun, shown, status }: Copyable, verb: string): void {
  getSelection()?.selectAllChildren(shown);
  status.textContent = `This browser would not ${verb} the ${noun}. It is selected, so you can copy it yourself.`;
}
