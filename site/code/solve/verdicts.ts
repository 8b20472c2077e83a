// What the solver says of rows that have several answers, or none.

import { handwritten } from "../../shared/digits";
import { button, type Child, h } from "../../shared/dom";
import type { Report } from "../../shared/solver/report";
import type { Verdict } from "../../shared/solver/verdict";
import { t } from "../../shared/words";
import { type Puzzle, spelt } from "../rules";

export function severalAnswers({ solutions, several }: Report<Puzzle>, remark: Child): Verdict {
  const { common = "", count = solutions.length } = several ?? {};
  const places = [...common].flatMap((digit, place) => (digit === "." ? place : []));
  const codeView = (code: string) =>
    h(
      "li",
      {},
      h(
        "span",
        { role: "img", "aria-label": spelt(code) },
        ...[...code].map((digit, place) =>
          h(places.includes(place) ? "mark" : "span", {}, handwritten(digit)),
        ),
      ),
    );
  return {
    tone: "doubt",
    title: t("solver.several"),
    body: [
      t(places.length === common.length ? "solveCode.differEverywhere" : "solveCode.differ", {
        count,
        places,
      }),
      h("ul", { class: "codes" }, ...solutions.map(codeView)),
      count > solutions.length && t("solveCode.firstOnly", { count: solutions.length }),
      t("solveCode.severalAdvice"),
      remark,
    ],
  };
}

/** `remove` takes a row out, counted from 1. */
export function noAnswer(
  { mends = [] }: Report<Puzzle>,
  remark: Child,
  remove: (row: number) => void,
): Verdict {
  const ways = mends.map((row) => button(t("solveCode.remove", { row }), () => remove(row)));
  return {
    tone: "wrong",
    title: t("solver.none"),
    body: [
      t("solveCode.mends", { rows: mends }),
      ways.length > 0 && h("div", { class: "ways" }, ...ways),
      t("solveCode.assumes"),
      remark,
    ],
  };
}
