import { byId, onClick } from "../shared/dom";
import { tellWhenReadyForOffline, watchVisibility } from "../shared/free-play";
import { startHeader } from "../shared/header";
import { isForGame } from "../shared/keys";
import { warnNotKept } from "../shared/storage-notice";
import { t } from "../shared/words";
import { savedAttempt } from "./free/attempt";
import { Dealer } from "./free/dealer";
import { FreeGame } from "./free/game";
import { drawRecords } from "./free/records";
import { Screen } from "./free/screen";
import { offerLink } from "./link-dialog";

startHeader(() => import("../shared/panels"));

const store = savedAttempt(() => {
  byId("storage-notice").textContent = t("free.setAside");
});
const game = new FreeGame(store, warnNotKept);
const screen = new Screen(game, () => dealer.another());
const dealer: Dealer = new Dealer(game, screen);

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
addEventListener("pageshow", ({ persisted }) => persisted && followOtherTabs());
watchVisibility((isVisible) => game.setVisible(isVisible));
addEventListener("storage", ({ key }) => key === store.key && followOtherTabs());
addEventListener("hashchange", () => dealer.start());
setInterval(() => document.hidden || screen.drawBar(), 250);

drawRecords(byId("records"));
void dealer.start();
tellWhenReadyForOffline();
