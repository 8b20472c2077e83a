import { prepareForOffline } from "../offline/register";
import { messageOf } from "./api";
import { openDialog } from "./dialog";
import { button, byId, h } from "./dom";
import { keepFactsFresh } from "./facts/freshness";
import { reloadWhenPlayerChanges } from "./identity";
import { leaveForChosenLanguage, startLanguageSwitch } from "./language";
import { onDemand } from "./lazy";
import { watchTaps } from "./taps";
import { t } from "./words";

// Every page imports this file. One that is giving way must not start, or it would use up a link's "#" part.
if (leaveForChosenLanguage()) await new Promise(() => undefined);

export interface Panels {
  openName(): void;
  openStatistics(): void;
}

/**
 * Starts what every page has, and wires the header's buttons. Most pages pass `() => import("../shared/panels")`.
 * A page with a lazy chunk of its own re-exports the panels from it, and so keeps to one.
 */
export function startHeader(load: () => Promise<Panels>): void {
  const wire = (id: string, open: keyof Panels) =>
    byId(id).addEventListener("click", () =>
      onDemand(load).then(
        (panels) => document.querySelector("dialog[open]") ?? panels[open](),
        (error) =>
          openDialog(
            t("net.notLoaded"),
            h("p", {}, messageOf(error)),
            button(t("action.reload"), () => location.reload()),
          ),
      ),
    );
  wire("open-name", "openName");
  wire("open-statistics", "openStatistics");
  // Following the link would overwrite what the address holds after its "#".
  byId("skip").addEventListener("click", (event) => {
    event.preventDefault();
    byId("main").focus();
  });
  startLanguageSwitch();
  watchTaps();
  keepFactsFresh();
  reloadWhenPlayerChanges();
  prepareForOffline();
}
