import { whenReadyForOffline } from "../offline/register";
import { byId } from "../shared/dom";
import { startHeader } from "../shared/header";
import { isForGame } from "../shared/keys";
import { notKeptText } from "../shared/storage";
import { t } from "../shared/words";
import { savedAttempt } from "./free/attempt";
import { Dealer } from "./free/dealer";
import { FreeGame } from "./free/game";
import { drawRecords } from "./free/records";
import { Screen } from "./free/screen";
import { offerLink } from "./link-dialog";

startHeader(() => import("../shared/panels"));

function notify(text: string): void {
  byId("storage-notice").textContent ||= text;
}

const store = savedAttempt(() => notify(t("free.setAside")));
const game = new FreeGame(store, () => notify(notKeptText));
const screen = new Screen(game, () => dealer.another());
const dealer: Dealer = new Dealer(game, screen);

const onClick = (id: string, act: () => unknown) => byId(id).addEventListener("click", act);
onClick("choose", () => dealer.choose());
onClick("new-puzzle", () => dealer.another());
onClick("pause", () => screen.togglePause());
onClick("link", () => game.attempt && offerLink(game.attempt));

function followOtherTabs(): void {
  if (game.refresh()) screen.draw();
}

document.addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "p" && isForGame(event) && !event.repeat) screen.togglePause();
});
document.addEventListener("visibilitychange", () => game.setVisible(!document.hidden));
addEventListener("pagehide", () => game.setVisible(false));
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) followOtherTabs();
  game.setVisible(!document.hidden);
});
addEventListener("storage", ({ key }) => key === store.key && followOtherTabs());
addEventListener("hashchange", () => dealer.start());
setInterval(() => document.hidden || screen.drawBar(), 250);

drawRecords(byId("records"));
void dealer.start();
whenReadyForOffline(() => {
  byId("offline-ready").textContent = t("free.readyOffline");
});
