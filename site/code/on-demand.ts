// What the daily page loads on demand.

import { endingFor } from "../shared/daily/ending";
import { h } from "../shared/dom";
import { padlock } from "../shared/padlock";
import { addStyles } from "../shared/styles";
import { t } from "../shared/words";
import styles from "./on-demand.css";
import { reviewCode } from "./review";

export * from "../shared/daily/rest";

addStyles(styles);

export const ending = endingFor({
  review: reviewCode,
  solved({ guesses }, strip) {
    const lock = padlock(guesses[0]?.length ?? 0);
    // Not to the code, which a screenshot of the result would give away.
    lock.open();
    return h("div", { class: "unlocked" }, lock.element, strip);
  },
  another: { page: "/code/", label: t("result.anotherCode") },
});
