import { api, messageOf } from "../shared/api";
import { byId, type Child, fill } from "../shared/dom";
import { actionForm, textField } from "../shared/form";
import { download } from "../shared/handover";
import { startHeader } from "../shared/header";
import { loadMe, type Me, watchMe } from "../shared/me";
import { erase, recover, switchPlayer } from "./changes";
import { keyFragment, keyPanel } from "./key-panel";
import { inWords, outlineOf } from "./player";

startHeader(() => import("../shared/panels"));

const who = byId("who");
const outcome = byId("outcome");
const ownKey = keyPanel("Show my key");
const typedKey = textField("key", "Recovery key or link", "Capitals, spaces and dashes do not matter.", {
  dir: "ltr",
  autocapitalize: "characters",
  autocorrect: "off",
});

function showPlayer(me: Me): void {
  who.classList.remove("problem");
  fill(who, "You are playing as ", ...inWords(outlineOf(me)), ".");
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

const recoverWith = (key: string) =>
  change(recover(key), "Welcome back. Your results, streaks and leagues are now in this browser.");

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
    report("problem", messageOf(error), " Nothing was changed.");
  });
}

async function downloadData(): Promise<void> {
  const text = JSON.stringify(await api("GET", "/me/export"), null, 2);
  download(new Blob([text], { type: "application/json" }), "daybook-my-data.json");
}

const actions = {
  recover: actionForm({ label: "Recover", run: () => recoverWith(typedKey.input.value) }, [typedKey.row]),
  switch: actionForm(
    { label: "Switch player", run: () => change(switchPlayer(), "This browser now has a new player.") },
    [],
  ),
  download: actionForm({ label: "Download my data", run: downloadData }, []),
  delete: actionForm(
    { label: "Delete my data", danger: true, run: () => change(erase(), "Your data is deleted.") },
    [],
  ),
};
for (const [id, form] of Object.entries(actions)) fill(byId(id), form);
fill(byId("own-key"), ownKey.element);

addEventListener("hashchange", followLink);
// Back must not show a key to the next person at a shared computer.
addEventListener("pagehide", hideKeys);
watchMe(showPlayer);

followLink();
loadMe().then(showPlayer, (error) => {
  who.classList.add("problem");
  fill(who, messageOf(error));
});
