import { announce } from "../announce";
import { button, fill, h } from "../dom";
import { games } from "../games";
import { copyText, download, share } from "../handover";
import { siteTitle } from "../settings";
import { formatDate } from "../time";
import { scoreText } from "./outcome";
import type { Run } from "./run";

/** The ways to pass a result on. None claims a success that it did not have, and each failure offers another way. */
export function createSharing(run: Run, picture: () => Promise<Blob>): HTMLElement {
  const link = `${location.origin}/${run.game}/${run.date}/`;
  const title = `${games[run.game].name} for ${formatDate(run.date)} · ${siteTitle}`;
  const score = scoreText(run, siteTitle, link);
  const fileName = `${run.game}-${run.date}.png`;
  const report = h("div", { class: "report stack" });

  function tell(text: string, ...more: HTMLElement[]) {
    fill(report, h("p", {}, text), ...more);
    report.scrollIntoView({ block: "nearest" });
    announce(text);
  }

  /** The text is offered after a success too, as some browsers claim one and copy nothing. */
  function offer(words: string, text: string) {
    const rows = text.split("\n").length + 1;
    const field = h("textarea", { class: "field", readonly: true, rows, "aria-label": "Text to copy" }, text);
    tell(words, field, button("Download instead", save));
    return field;
  }

  function offerInstead(why: string, text: string) {
    offer(`${why} Select this text, or download the image.`, text).select();
  }

  async function copyImage() {
    try {
      // Safari allows the write only inside the click, so the picture goes in as a promise.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": picture() })]);
      offer("Image copied. If it does not paste, here is your score as text.", score);
    } catch {
      offerInstead("This browser did not copy the image.", score);
    }
  }

  async function copy(what: string, text: string) {
    if (await copyText(text)) offer(`${what} copied. If it does not paste, select it here.`, text);
    else offerInstead("This browser did not copy it.", text);
  }

  async function openSheet(data: ShareData, fallback: string) {
    fill(report);
    const able = !data.files || navigator.canShare?.(data);
    if (!able || (await share(data)) === "failed") offerInstead("This browser cannot share that.", fallback);
  }

  async function shareImage() {
    const files = [new File([await picture()], fileName, { type: "image/png" })];
    await openSheet({ files, title, text: link }, score);
  }

  async function save() {
    download(await picture(), fileName);
  }

  return h(
    "div",
    { class: "sharing" },
    h("div", { class: "pair" }, button("Copy image", copyImage), button("Share image", shareImage)),
    h(
      "details",
      {},
      h("summary", {}, "More result options"),
      h(
        "div",
        { class: "pair" },
        button("Download image", save),
        button("Copy score as text", () => copy("Score", score)),
        button("Copy puzzle link", () => copy("Link", link)),
        button("Share puzzle link", () => openSheet({ title, url: link }, link)),
      ),
    ),
    report,
  );
}
