import { byId } from "./dom";
import { notKeptText } from "./storage";

/** Says that the browser refuses to save. It is written only once, or a screen reader would repeat it at each move. */
export function warnNotKept(id = "storage-notice"): void {
  const notice = byId(id);
  if (notice.textContent !== notKeptText) notice.textContent = notKeptText;
}
