import { hasBoard } from "../settings";
import { saved } from "../storage";
import { t } from "../words";
import { draftName } from "./drafts";
import type { Run } from "./run";

/** The run beside which this browser was told of its player's bar. */
const toldOfBar = saved("player.toldOfBar", 1, (data) => (typeof data === "string" ? data : undefined));

/** What an operator has done to a win. A bar is told beside one result, not every day. */
export function operatorsNote(run: Run): string | undefined {
  if (!hasBoard) return undefined;
  if (!run.barred) {
    toldOfBar.clear();
    return run.removed ? t("result.removed") : undefined;
  }
  if (!toldOfBar.load()) toldOfBar.save(draftName(run));
  return (toldOfBar.load() ?? draftName(run)) === draftName(run) ? t("result.barred") : undefined;
}
