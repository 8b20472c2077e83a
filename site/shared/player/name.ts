import { announce } from "../announce";
import { messageOf } from "../api";
import { openDialog } from "../dialog";
import { h } from "../dom";
import { loadMe, type Me, saveMe } from "../me";
import { hasBoard } from "../settings";

/** Opens the dialog for the player's nickname and for automatic posting. */
export function openName(): void {
  const name = h("input", {
    class: "field",
    id: "nickname",
    autocomplete: "nickname",
    placeholder: "Anonymous",
    dir: "auto",
    spellcheck: "false",
    enterkeyhint: "done",
    "aria-describedby": "nickname-help",
    autofocus: true,
  });
  const autoPost = h("input", { type: "checkbox", checked: true });
  const problem = h("p", { class: "problem", role: "alert" });
  const touched = new Set<EventTarget | null>();

  // The form opens at once; what the server knows fills in whatever has not been typed over.
  const loading = loadMe().then(
    (me) => {
      if (!touched.has(name)) name.value = me.name;
      if (!touched.has(autoPost)) autoPost.checked = me.autoPost;
    },
    (error) => {
      problem.textContent = messageOf(error);
    },
  );

  async function save(event: Event) {
    event.preventDefault();
    await loading;
    problem.textContent = "";
    const changes: Partial<Me> = {};
    if (touched.has(name)) changes.name = name.value;
    if (touched.has(autoPost)) changes.autoPost = autoPost.checked;
    try {
      if (touched.size > 0) await saveMe(changes);
      dialog.close();
      announce("Saved.");
    } catch (error) {
      problem.textContent = messageOf(error);
      name.focus();
    }
  }

  const where = hasBoard ? "on the leaderboard and in your leagues" : "in your leagues";
  const dialog = openDialog(
    "Your name",
    h(
      "form",
      { class: "stack", onsubmit: save, oninput: (event: Event) => touched.add(event.target) },
      h("label", { for: "nickname" }, "Nickname (optional)"),
      name,
      h("p", { class: "soft", id: "nickname-help" }, `Up to 24 characters in any script, shown ${where}.`),
      hasBoard && h("label", { class: "choice" }, autoPost, "Post my wins to the leaderboard automatically"),
      problem,
      h("div", { class: "actions" }, h("button", { class: "button primary" }, "Save")),
    ),
  );
}
