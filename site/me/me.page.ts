import { ApiError, api, messageOf } from "../shared/api";
import { byId, type Child, fill } from "../shared/dom";
import { type Me, me } from "../shared/facts/me";
import { actionForm, textField } from "../shared/form";
import { download } from "../shared/handover";
import { startHeader } from "../shared/header";
import { rich, t } from "../shared/words";
import { erase, recover, switchPlayer } from "./changes";
import { keyFragment, keyPanel } from "./key-panel";
import { inWords, isBlank, outlineOf } from "./player";

startHeader(() => import("../shared/panels"));

const who = byId("who");
const outcome = byId("outcome");
const ownKey = keyPanel(t("data.showKey"));
const typedKey = textField("key", t("data.keyLabel"), t("data.keyHelp"), {
  dir: "ltr",
  autocapitalize: "characters",
  autocorrect: "off",
});

let hadData = false;

function showPlayer(player: Me): void {
  const outline = outlineOf(player);
  // An open dialog means a change made on this page, which has its own report.
  if (hadData && isBlank(outline) && !document.querySelector("dialog[open]")) {
    ownKey.hide();
    report("problem", t("data.gone"));
  }
  hadData = !isBlank(outline);
  who.classList.remove("problem");
  fill(who, ...rich("data.playingAs", { player: inWords(outline) }));
}

function report(kind: "done" | "problem", ...words: Child[]): void {
  outcome.className = `outcome ${kind}`;
  fill(outcome, ...words);
  outcome.hidden = false;
  outcome.focus();
  scrollTo(0, 0);
}

/** Waits for a change of player, and if it is made, leaves no trace of either key on the page. */
async function change(made: Promise<boolean>, words: string): Promise<void> {
  outcome.hidden = true;
  if (!(await made)) return;
  hideKeys();
  report("done", words);
}

function hideKeys(): void {
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  ownKey.hide();
  typedKey.input.value = "";
}

const recoverWith = (key: string) => change(recover(key), t("data.recovered"));

/** Takes a link's key out of the address and of this tab's history before anything else is done with it. */
function followLink(): void {
  const { hash } = location;
  if (!hash.startsWith(keyFragment)) return;
  history.replaceState(null, "", location.pathname);
  hideKeys();
  const key = hash.slice(keyFragment.length);
  recoverWith(key).catch((error) => {
    // The address no longer has the key, so the form keeps it for another try.
    typedKey.input.value = key;
    report("problem", t("net.nothingChanged", { problem: messageOf(error) }));
  });
}

async function downloadData(): Promise<void> {
  const data = await api<{ name: string; autoPost: boolean; runs: unknown[]; leagues: unknown[] }>(
    "GET",
    "/me/export",
  );
  if (data.name === "" && data.autoPost && data.runs.length + data.leagues.length === 0) {
    throw new ApiError("not_found", t("data.nothingHeld"));
  }
  download(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }), "daybook-my-data.json");
}

const actions = {
  recover: actionForm({ label: t("data.recover"), run: () => recoverWith(typedKey.input.value) }, [
    typedKey.row,
  ]),
  switch: actionForm(
    { label: t("data.switchPlayer"), look: "plain", run: () => change(switchPlayer(), t("data.switched")) },
    [],
  ),
  download: actionForm({ label: t("data.download"), look: "plain", run: downloadData }, []),
  delete: actionForm(
    { label: t("data.delete"), look: "danger", run: () => change(erase(), t("data.deleted")) },
    [],
  ),
};
for (const [id, form] of Object.entries(actions)) fill(byId(id), form);
fill(byId("own-key"), ownKey.element);

addEventListener("hashchange", followLink);
// Back must not show a key to the next person at a shared computer.
addEventListener("pagehide", hideKeys);

followLink();
me.watch({
  show: showPlayer,
  fail(error) {
    who.classList.add("problem");
    fill(who, messageOf(error));
  },
});
