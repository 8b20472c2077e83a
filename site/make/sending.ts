// The ways to send a made puzzle: a link, a QR code, a picture and a printed card.

import type { Link } from "../code/link";
import { addressOf } from "../code/link-dialog";
import { messageOf, unlessQuick, waitingText } from "../shared/api";
import { copyButton, selectable, shareButton } from "../shared/copy-field";
import { openDialog } from "../shared/dialog";
import { button, byId, fill, h } from "../shared/dom";
import { download, share } from "../shared/handover";
import { type QR, qrOf, qrPicture } from "../shared/qr";
import { t } from "../shared/words";
import { drawCard } from "./card";
import { drawPicture } from "./picture";

/** Without a link there is nothing to send yet. */
export function drawSending(link: Link | undefined): void {
  drawCard(link);
  if (!link) {
    fill(byId("sending"), h("p", { class: "soft" }, t("make.notReady")));
    return;
  }
  const text = addressOf(link);
  const status = h("p", { role: "status" });
  const what = { isLink: true, text, shown: selectable(text), status };
  let qr: QR | undefined;
  let busy = false;

  /** The dialog, the picture and the card each need the QR code, which the server draws. */
  const withQR = (use: (qr: QR) => unknown) => async () => {
    if (busy) return;
    busy = true;
    try {
      qr ??= await unlessQuick(qrOf(text), () => fill(status, waitingText));
      fill(status);
      if (status.isConnected) use(qr);
    } catch (error) {
      fill(status, h("span", { class: "problem" }, t("make.noQR", { problem: messageOf(error) })));
    }
    busy = false;
  };

  function printCard(qr: QR) {
    drawCard(link, qr);
    print();
  }

  const tryIt = h("a", { class: "button", href: text, target: "_blank" }, t("make.try"));
  fill(
    byId("sending"),
    what.shown,
    h("div", { class: "ways" }, copyButton(what, "primary"), shareButton(what, t("gift.heading")), tryIt),
    h(
      "div",
      { class: "ways" },
      button(t("make.qr"), withQR(showQR)),
      button(
        t("make.picture"),
        withQR((qr) => showPicture(link, qr)),
      ),
      button(t("make.print"), withQR(printCard)),
    ),
    status,
  );
}

function showQR(qr: QR): void {
  openDialog(t("make.qr"), qrPicture(qr), h("p", { class: "soft" }, t("make.scan")));
}

function showPicture(link: Link, qr: QR): void {
  const canvas = drawPicture(link, qr);
  const status = h("p", { role: "status" });
  const actions = h("div", { class: "actions" });
  openDialog(t("make.picture"), actions, status, canvas);
  canvas.toBlob((blob) => {
    if (!blob) return fill(status, t("make.noPicture"));
    const file = new File([blob], "lock-puzzle.png", { type: blob.type });
    const data = { files: [file], text: addressOf(link) };
    const send = async () => fill(status, (await share(data)) === "failed" && t("share.notShared"));
    fill(
      actions,
      navigator.canShare?.(data) && button(t("share.shareImage"), send),
      button(t("share.download"), () => download(file, file.name), { class: "button primary" }),
    );
  });
}
