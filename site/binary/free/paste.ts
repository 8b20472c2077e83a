// The box for a grid from elsewhere. The server reads the text.

import { ApiError, api } from "../../shared/api";
import { openDialog } from "../../shared/dialog";
import { h } from "../../shared/dom";
import { actionForm } from "../../shared/form";
import { t } from "../../shared/words";
import { isSolved } from "../engine/rules";
import { whyNotPlayable } from "./playable";

interface Reading {
  puzzle: { givens: string };
  solutions: string[];
  solvableWithEqualLines?: boolean;
  passedOver?: { first: { line: number; text: string }[]; count: number };
}

/** `onGrid` says whether it took the grid. If not, the dialog stays, and so does the text. */
export function openPaste(onGrid: (givens: string, remark?: string) => Promise<boolean>): void {
  const field = h("textarea", {
    class: "field grid-text",
    rows: 8,
    spellcheck: "false",
    autocapitalize: "off",
    autofocus: true,
    placeholder: "..1..0\n0..0..\n…",
  });

  async function run() {
    const reading = await api<Reading>("POST", "/solve/binary", { text: field.value });
    const problem = needsEqualLines(reading) ? t("paste.equalLines") : whyNotPlayable(reading.puzzle.givens);
    if (problem) throw new ApiError("bad_puzzle", problem);
    if (dialog.open && (await onGrid(reading.puzzle.givens, remarkOn(reading)))) dialog.close();
  }

  const label = h("label", { class: "stack" }, h("span", { class: "soft" }, t("paste.advice")), field);
  const dialog = openDialog(t("free.paste"), actionForm({ label: t("paste.play"), run }, [label]));
}

function needsEqualLines({ solvableWithEqualLines, solutions }: Reading): boolean {
  return solvableWithEqualLines || (solutions.length === 1 && !solutions.every(isSolved));
}

function remarkOn({ passedOver }: Reading): string | undefined {
  if (!passedOver) return undefined;
  const lines = passedOver.first.map((line) => t("paste.line", line));
  return t("paste.passedOver", { lines, count: passedOver.count - lines.length });
}
