// A made puzzle as the friend meets it: a shut lock, the notebook, and then the message.

import { type Link, sumOf, writeLink } from "../code/link";
import { lengthOf } from "../code/rules";
import { createSolo } from "../code/solo/game";
import { areNotes, blankNotes, type Notes } from "../code/solo/notes";
import { openedLock, presentLock } from "../code/solo/solved";
import { pathTo } from "../shared/address";
import { button, byId, fill, h } from "../shared/dom";
import { padlock } from "../shared/padlock";
import { saved } from "../shared/storage";
import { warnNotKept } from "../shared/storage-notice";
import { ignoreRepeatedTap } from "../shared/taps";
import { t } from "../shared/words";
import { longestMessage, longestTitle, unseal } from "./seal";

/** How far the friend is with one link, which `id` stands for. */
interface Progress {
  id: string;
  notes: Notes;
  open?: boolean;
}

const mostKept = 10;

const store = saved("maker.received", 1, (data) =>
  (data as Progress[]).every(({ notes }) => areNotes(notes, notes.boxes.length))
    ? (data as Progress[])
    : undefined,
);

export function openGift(link: Link): void {
  const { clues } = link;
  const stage = byId("gift-stage");
  const length = lengthOf(clues);
  const title = unseal(link.title ?? "", longestTitle);
  const id = sumOf(writeLink(link));
  const kept = store.load()?.find((progress) => progress.id === id && progress.notes.boxes.length === length);
  let notes = kept?.notes ?? blankNotes(length);

  const others = () => store.load()?.filter((progress) => progress.id !== id) ?? [];

  function keep(open = false) {
    if (!store.save([{ id, notes, open }, ...others()].slice(0, mostKept))) warnNotKept();
  }

  function play() {
    const playing = new AbortController();
    const solo = createSolo({
      clues,
      notes,
      signal: playing.signal,
      keep(next) {
        notes = next;
        keep();
      },
      won() {
        playing.abort();
        keep(true);
        presentLock(showMessage());
      },
    });
    fill(stage, solo.element);
    ignoreRepeatedTap();
    solo.enter();
  }

  function showMessage(): HTMLElement {
    const code = notes.boxes.join("");
    const message = unseal(link.sealed ?? "", longestMessage, code);
    const lock = openedLock(
      code,
      t("solo.cracked"),
      message && sendersWords(message, t("gift.messageBy")),
      h("a", { class: "button", href: pathTo("/make/") }, t("gift.makeOne")),
      h("a", { href: pathTo("/code/") }, t("gift.more")),
      button(t("gift.lockAgain"), lockAgain, { class: "link" }),
    );
    fill(stage, lock);
    return lock;
  }

  /** For a sender who has tried it on the device that the friend will use. */
  function lockAgain() {
    notes = blankNotes(length);
    store.save(others());
    showCover();
    stage.querySelector("button")?.focus();
  }

  function showCover() {
    const rules = h("p", {}, t("gift.rules", { count: length }));
    const promise = link.sealed && h("p", { class: "soft" }, t("gift.promise"));
    const begin = button(t("gift.begin"), play, { class: "button primary" });
    const named = title && sendersWords(title, t("gift.titleBy"));
    fill(stage, h("div", { class: "opened shut" }, named, padlock(length).element, rules, promise, begin));
  }

  if (kept?.open) showMessage();
  else if (kept) play();
  else showCover();
}

export function refuseGift(problem: string): void {
  const makeOne = h("a", { class: "button", href: pathTo("/make/") }, t("gift.makeOne"));
  const words = [h("h2", {}, t("link.notOpened")), h("p", { class: "problem" }, problem)];
  fill(byId("gift-stage"), h("div", { class: "opened shut" }, padlock(3).element, ...words, makeOne));
}

/** Set apart and attributed, so that nobody takes them for the site's. */
function sendersWords(text: string, attribution: string): HTMLElement {
  const quote = h("blockquote", { dir: "auto" }, text);
  return h("figure", { class: "senders" }, quote, h("figcaption", { class: "soft" }, attribution));
}
