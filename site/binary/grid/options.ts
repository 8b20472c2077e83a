// How this player likes a grid shown. The daily puzzle and free play share the choices.

import { openDialog } from "../../shared/dialog";
import { h } from "../../shared/dom";
import { saved } from "../../shared/storage";
import { t } from "../../shared/words";
import type { Unchecked } from "./saved";

const defaults = { conflicts: true, counts: false, tapSteps: false };

export type Options = typeof defaults;

const labels: Record<keyof Options, string> = {
  conflicts: t("options.conflicts"),
  counts: t("options.counts"),
  tapSteps: t("options.tapSteps"),
};

const names = Object.keys(labels) as (keyof Options)[];

const stored = saved("binary.options", 1, (data) =>
  names.every((name) => typeof (data as Unchecked<Options>)?.[name] === "boolean")
    ? (data as Options)
    : undefined,
);

export const options: Options = { ...defaults, ...stored.load() };

export function openOptions(onChange: () => void): void {
  const choice = (name: keyof Options) => {
    const box = h("input", { type: "checkbox", checked: options[name] });
    box.addEventListener("change", () => {
      options[name] = box.checked;
      stored.save(options);
      onChange();
    });
    return h("label", { class: "choice" }, box, labels[name]);
  };
  openDialog(t("keys.options"), h("div", {}, ...names.map(choice)));
}
