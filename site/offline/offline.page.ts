import { pathTo } from "../shared/address";
import { onClick } from "../shared/dom";
import { startHeader } from "../shared/header";

startHeader(() => import("../shared/panels"));

/** The service worker shows this page at the address that failed, so a reload tries that address again. */
function retry(): void {
  if (location.pathname === pathTo("/offline/")) location.replace(pathTo("/"));
  else location.reload();
}

onClick("retry", retry);
addEventListener("online", retry);
