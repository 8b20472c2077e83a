import { messageOf, unlessQuick, waitingText } from "./api";
import { openDialog } from "./dialog";
import { type Attributes, button, type Child, h } from "./dom";
import { t } from "./words";

/** Something that a player asks of the server. */
export interface Action {
  /** The words on its button. */
  label: string;
  /** "danger" is for what cannot be undone. Without one, the button is the primary one. */
  look?: "danger" | "plain" | "link";
  /** If this rejects, the form says why and keeps what was typed. */
  run(): Promise<unknown>;
}

/** A form that sends one request at a time. `beside` goes before its button. */
export function actionForm(action: Action, content: Child[], beside?: Child): HTMLFormElement {
  const problem = h("p", { class: "problem", role: "alert" });
  const waiting = h("p", { class: "soft", role: "status" });
  const { look = "primary" } = action;
  const submit = h("button", { class: look === "link" ? look : `button ${look}` }, action.label);

  async function onsubmit(event: Event) {
    event.preventDefault();
    // Not `disabled`, which would drop the keyboard's focus.
    if (submit.hasAttribute("aria-disabled")) return;
    submit.setAttribute("aria-disabled", "true");
    problem.textContent = "";
    try {
      await unlessQuick(action.run(), showWaiting);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    submit.removeAttribute("aria-disabled");
    waiting.textContent = "";
  }

  /** An action that has opened a dialog is waiting for the player, not the server. */
  function showWaiting() {
    if (submit.closest("dialog") === document.querySelector("dialog[open]"))
      waiting.textContent = waitingText;
  }

  const actions = h("div", { class: "actions" }, beside, submit);
  return h("form", { class: "stack action-form", onsubmit }, ...content, waiting, problem, actions);
}

/** Puts an action to the player in a dialog, which stays open if it fails. Resolves to whether it was done. */
export function askThen(title: string, content: Child[], action: Action): Promise<boolean> {
  return new Promise((resolve) => {
    let running: Promise<unknown> | undefined;
    async function run() {
      running = action.run();
      await running;
      dialog.close();
    }
    const cancel = button(t("action.cancel"), () => dialog.close());
    const dialog = openDialog(title, actionForm({ ...action, run }, content, cancel));
    (dialog.querySelector<HTMLElement>(".field") ?? cancel).focus();
    // Closing the dialog does not call back a request that has left.
    dialog.addEventListener("close", () =>
      (running ?? Promise.reject()).then(
        () => resolve(true),
        () => resolve(false),
      ),
    );
  });
}

/** A text box with its label and a line of help. */
export function textField(id: string, label: string, help: string, attributes: Attributes = {}) {
  const input = h("input", {
    id,
    class: "field",
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    required: true,
    "aria-describedby": `${id}-help`,
    ...attributes,
  });
  const row = h(
    "div",
    { class: "text-field" },
    h("label", { for: id }, label),
    input,
    h("p", { class: "soft", id: `${id}-help` }, help),
  );
  return { input, row };
}
