// The card that the page prints in its own place. It holds neither the code nor the message.

import type { Link } from "../code/link";
import { answerBoxes, clueRows } from "../code/notebook";
import { lengthOf } from "../code/rules";
import { byId, fill, h } from "../shared/dom";
import { padlock } from "../shared/padlock";
import { type QR, qrPicture } from "../shared/qr";
import { t } from "../shared/words";
import { longestTitle, unseal } from "./seal";

/** What the card and the picture say. */
export function wordsOn({ clues, title = "", sealed }: Link) {
  return {
    heading: unseal(title, longestTitle) || t("gift.heading"),
    rules: t("gift.rules", { count: lengthOf(clues) }),
    invitation: sealed ? t("make.scanForMessage") : t("make.scanToCheck"),
  };
}

export function drawCard(link: Link | undefined, qr?: QR): void {
  const card = byId("card");
  if (!link) {
    fill(card, h("p", {}, t("make.notReady")));
    return;
  }
  const { heading, rules, invitation } = wordsOn(link);
  const length = lengthOf(link.clues);
  fill(
    card,
    h("header", {}, padlock(length).element, h("h2", { dir: "auto" }, heading)),
    h("p", {}, rules),
    h("div", {}, clueRows(link.clues), answerBoxes(length).element),
    qr && h("footer", {}, qrPicture(qr), h("p", {}, invitation)),
  );
}
