import { readLink } from "../code/link";
import { byId } from "../shared/dom";
import { startHeader } from "../shared/header";
import { siteTitle } from "../shared/settings";
import { t } from "../shared/words";
import { openGift, refuseGift } from "./gift";
import { startMaker } from "./maker";

startHeader(() => import("../shared/panels"));

// One load of the page shows either the maker's form or a puzzle from a link, never both.
addEventListener("hashchange", () => {
  scrollTo(0, 0);
  location.reload();
});

const link = readLink(location.hash);
if (link) {
  document.title = `${t("gift.heading")} · ${siteTitle}`;
  byId("maker").remove();
  byId("gift").hidden = false;
  if ("problem" in link) refuseGift(link.problem);
  else openGift(link);
} else {
  byId("gift").remove();
  startMaker();
}
