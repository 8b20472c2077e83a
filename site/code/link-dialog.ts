import { copyButton, selectable, shareButton } from "../shared/copy-field";
import { openDialog } from "../shared/dialog";
import { h } from "../shared/dom";
import { addressWith } from "../shared/fragment";
import { t } from "../shared/words";
import { type Link, writeLink } from "./link";

/** The whole address that opens a puzzle on this page. */
export function addressOf(link: Link): string {
  return addressWith(writeLink(link));
}

export function offerLink(link: Link): void {
  const text = addressOf(link);
  const what = { isLink: true, text, shown: selectable(text), status: h("p", { role: "status" }) };
  openDialog(
    t("free.linkTitle"),
    h("p", {}, t("link.holds")),
    what.shown,
    what.status,
    h("div", { class: "actions" }, shareButton(what, document.title), copyButton(what, "primary")),
  );
}
