import { prepareForOffline } from "../offline/register";
import { messageOf } from "./api";
import { button, byId, fill, h, onClick } from "./dom";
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
  const notice = h("p", { class: "not-loaded no-print", role: "alert" });
  function complain(error: unknown) {
    const reload = button(t("action.reload"), () => location.reload());
    fill(notice, h("b", {}, t("net.notLoaded")), messageOf(error), reload);
    byId("main").prepend(notice);
  }
  const wire = (id: string, open: keyof Panels) =>
    onClick(id, () =>
      onDemand(load).then((panels) => {
        notice.remove();
        if (!document.querySelector("dialog[open]")) panels[open]();
      }, complain),
    );
  wire("open-name", "openName");
  wire("open-statistics", "openStatistics");
  // Following the link would overwrite what the address holds after its "#".
  onClick("skip", (event) => {
    event.preventDefault();
    byId("main").focus();
  });
  startLanguageSwitch();
  watchTaps();
  keepFactsFresh();
  reloadWhenPlayerChanges();
  prepareForOffline();
}
