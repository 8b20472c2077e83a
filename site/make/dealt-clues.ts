// Clues that the server makes around the code.

import { generate } from "../code/generate";
import { writeRows } from "../code/link";
import { clueRows } from "../code/notebook";
import { announce } from "../shared/announce";
import { fill, h } from "../shared/dom";
import { actionForm } from "../shared/form";
import { type Grade, gradeName, grades } from "../shared/grades";
import { segments } from "../shared/segments";
import { t } from "../shared/words";
import { dealtClues } from "./draft";
import type { ClueSource, Workshop } from "./workshop";

export function dealtSource({ draft, keep, demandCode, offer, signal }: Workshop): ClueSource {
  const rows = h("div");
  const form = actionForm({ label: t("make.deal"), run: deal }, []);
  const submit = form.querySelector("button");

  async function deal(): Promise<void> {
    if (!demandCode()) return;
    const { code, grade } = draft;
    const [puzzle] = await generate({ answer: code, grade, count: 1 });
    if (!puzzle || signal.aborted || draft.code !== code) return;
    if (draft.grade !== grade) return deal();
    keep({ dealt: { code, grade, rows: writeRows(puzzle.clues) } });
    draw();
    announce(t("make.dealt", { count: puzzle.clues.length }));
  }

  function draw() {
    const clues = dealtClues(draft);
    rows.dataset.length = `${draft.code.length}`;
    rows.hidden = !clues;
    fill(rows, clues && clueRows(clues), clues && h("p", { class: "soft" }, t("make.checked")));
    submit?.replaceChildren(clues ? t("make.shuffle") : t("make.deal"));
    submit?.classList.toggle("primary", !clues);
    offer(clues);
  }

  function choose(grade: Grade) {
    keep({ grade });
    draw();
    if (draft.dealt?.code === draft.code && !dealtClues(draft)) form.requestSubmit();
  }

  const grade = segments(t("freeCode.grade"), grades, draft.grade, gradeName, choose);
  return {
    element: h("div", { class: "stack" }, grade, form, rows),
    draw,
    enter: () => form.requestSubmit(),
  };
}
