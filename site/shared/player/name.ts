import { announce } from "../announce";
import { change, messageOf } from "../api";
import { barredText } from "../daily/outcome";
import { openDialog } from "../dialog";
import { h } from "../dom";
import { type Me, me } from "../facts/me";
import { expireAll } from "../facts/source";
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
  const posting = h("label", { class: "choice" }, autoPost, "Post my wins to the leaderboard automatically");
  const problem = h("p", { class: "problem", role: "alert" });
  const touched = new Set<EventTarget | null>();

  // The form opens at once; what the server knows fills in whatever has not been typed over.
  const loading = me.refresh().then(
    (player) => {
      if (!touched.has(name)) name.value = player.name;
      if (!touched.has(autoPost)) autoPost.checked = player.autoPost;
      if (player.barred) posting.replaceWith(h("p", {}, barredText));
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
      if (touched.size > 0) {
        me.take(await change<Me>("PUT", "/me", changes));
        // The name is also in whatever else the page shows.
        expireAll((source) => source !== me);
      }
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
      hasBoard && posting,
      problem,
      h("div", { class: "actions" }, h("button", { class: "button primary" }, "Save")),
    ),
  );
}
