import { messageOf } from "../shared/api";
import { byId, onClick } from "../shared/dom";
import { addressWith } from "../shared/fragment";
import { tellWhenReadyForOffline, watchVisibility } from "../shared/free-play";
import { copyText } from "../shared/handover";
import { startHeader } from "../shared/header";
import { onDemand } from "../shared/lazy";
import { t } from "../shared/words";
import { Dealer } from "./free/dealer";
import { FreePlay } from "./free/game";
import { writeLink } from "./free/link";
import { openSaves } from "./free/saved";
import { Screen } from "./free/screen";

const loadRest = () => import("./free/on-demand");

startHeader(loadRest);

const saves = openSaves(() => {
  byId("storage-notice").textContent = t("free.setAside");
});
const game = new FreePlay(saves, () => Math.round(performance.now()), Math.random);
const screen = new Screen(game, () => void dealer.next());
const dealer = new Dealer(game, screen, byId("play").dataset.packs ?? "");

/** Opens a dialog once its code has come, unless a second click has opened it meanwhile. */
function open(dialog: (rest: Awaited<ReturnType<typeof loadRest>>) => void): Promise<unknown> {
  return onDemand(loadRest).then(
    (rest) => document.querySelector("dialog[open]") ?? dialog(rest),
    (error) => screen.tell({ title: t("net.notLoaded"), text: messageOf(error), tone: "wrong" }),
  );
}

onClick("new-puzzle", () => dealer.next());
onClick("choose", () =>
  open((rest) => rest.openChooser(dealer.currentKind(), dealer.hasWork(), (kind) => void dealer.deal(kind))),
);
onClick("paste", () => open((rest) => rest.pasteGrid((givens, remark) => dealer.takePasted(givens, remark))));
onClick("stars", () =>
  open((rest) =>
    rest.openStars(
      () => game.progress,
      (redraw) => rest.fileControls(game, dealer, redraw),
    ),
  ),
);
onClick("copy-link", async () => {
  if (!game.attempt) return;
  const link = addressWith(writeLink({ givens: game.attempt.board.givens, grade: game.attempt.grade }));
  // A browser copies only just after a click, so this cannot wait for the dialog.
  const isCopied = await copyText(link);
  await open((rest) => rest.showLink(link, isCopied));
});

watchVisibility((isVisible) => {
  game.setVisible(isVisible);
  screen.draw();
});
addEventListener("hashchange", () => dealer.start());
addEventListener("storage", ({ key }) => {
  if (key !== saves.attempt.key && key !== saves.progress.key) return;
  game.refresh();
  screen.draw();
});

void dealer.start();
tellWhenReadyForOffline();
