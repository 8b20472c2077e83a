import { whenReadyForOffline } from "../offline/register";
import { byId } from "../shared/dom";
import { startHeader } from "../shared/header";
import { t } from "../shared/words";
import { Dealer } from "./free/dealer";
import { copyLink } from "./free/dialogs";
import { fileControls } from "./free/file-controls";
import { FreePlay } from "./free/game";
import { writeLink } from "./free/link";
import { pasteGrid } from "./free/paste";
import { openSaves } from "./free/saved";
import { Screen } from "./free/screen";
import { openStars } from "./free/star-views";

startHeader(() => import("../shared/panels"));

const saves = openSaves(() => {
  byId("storage-notice").textContent = t("free.setAside");
});
const game = new FreePlay(saves, () => Math.round(performance.now()), Math.random);
const screen = new Screen(game, () => void dealer.next());
const dealer = new Dealer(game, screen, byId("play").dataset.packs ?? "");

const onClick = (id: string, act: () => unknown) => byId(id).addEventListener("click", act);

onClick("choose", () => dealer.choose());
onClick("new-puzzle", () => dealer.next());
onClick("paste", () => pasteGrid((givens, remark) => dealer.takePasted(givens, remark)));
onClick("stars", () =>
  openStars(
    () => game.progress,
    (redraw) => fileControls(game, (file) => dealer.load(file).finally(redraw)),
  ),
);
onClick("copy-link", () => {
  if (!game.attempt) return;
  const fragment = writeLink({ givens: game.attempt.board.givens, grade: game.attempt.grade });
  void copyLink(location.origin + location.pathname + fragment);
});

function setVisible(visible: boolean): void {
  game.setVisible(visible);
  screen.draw();
}

addEventListener("hashchange", () => dealer.start());
document.addEventListener("visibilitychange", () => setVisible(!document.hidden));
addEventListener("pagehide", () => setVisible(false));
addEventListener("pageshow", () => setVisible(!document.hidden));
addEventListener("storage", ({ key }) => {
  if (key !== saves.attempt.key && key !== saves.progress.key) return;
  game.refresh();
  screen.draw();
});

void dealer.start();
whenReadyForOffline(() => {
  byId("offline-ready").textContent = t("free.readyOffline");
});
