import { openDialog } from "../shared/dialog";
import { h } from "../shared/dom";
import { forgetFragment } from "../shared/fragment";
import { startHeader } from "../shared/header";
import { t } from "../shared/words";
import { cluesIn, rowsOf } from "./editor/rows";
import { readLink } from "./link";
import { desk } from "./solve/desk";
import { replaceRows, resumeEditing, showEditor } from "./solve/editing";
import { solving } from "./solve/solving";

async function openLink(): Promise<void> {
  const link = readLink(location.hash);
  if (!link) return;
  forgetFragment();
  if ("problem" in link) openDialog(t("link.notOpened"), h("p", {}, link.problem));
  else if (await replaceRows(rowsOf(link.clues, true))) showEditor().check();
}

startHeader(() => import("../shared/panels"));
if (desk.playing) solving(cluesIn(desk.rows), undefined, resumeEditing).play();
else showEditor();
addEventListener("hashchange", openLink);
void openLink();
