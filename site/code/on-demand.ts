// What the daily page loads on demand.

import { endingFor } from "../shared/daily/ending";
import { h } from "../shared/dom";
import { padlock } from "../shared/padlock";
import { t } from "../shared/words";
import { reviewCode } from "./review";

export * from "../shared/panels";

export const ending = endingFor({
  review: reviewCode,
  solved({ guesses }, strip) {
    const code = guesses.at(-1) ?? "";
    const lock = padlock(code.length);
    lock.open(code);
    return h("div", { class: "unlocked" }, lock.element, strip);
  },
  another: { page: "/code/", label: t("result.anotherCode") },
});
