import { pathTo } from "../address";
import { byId, type Child, fill, h } from "../dom";
import { rich, t } from "../words";
import type { DailyRest } from "./game";
import type { Run } from "./run";

/** Under Begin: how today stands in each game, or for somebody with no history, where a recovery key goes. */
export function showGlance({ glance }: Run, loadRest: () => Promise<DailyRest>): void {
  const root = byId("glance");
  function draw(content: Child[]) {
    // Drawing the same again would take the focus from a link.
    if (h("p", {}, ...content).textContent !== root.textContent) fill(root, ...content);
  }

  byId("tips").hidden = glance?.hasHistory === true;
  if (glance?.hasHistory) {
    // The game plays without the tiles, so their loss is not worth a complaint.
    void loadRest()
      .then(
        (rest) => rest.tilesOf(glance),
        () => [],
      )
      .then(draw);
  } else {
    const link = h("a", { href: pathTo("/me/#have-key") }, t("glance.enterKey"));
    draw([glance && h("p", {}, ...rich("glance.playedBefore", { link }))]);
  }
}
