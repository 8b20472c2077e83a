import { announce } from "../announce";
import { change, messageOf } from "../api";
import { openDialog } from "../dialog";
import { h } from "../dom";
import { type Me, me } from "../facts/me";
import { expireAll } from "../facts/source";
import { actionForm } from "../form";
import { hasBoard } from "../settings";
import { t } from "../words";

/** Opens the dialog for the player's nickname and for automatic posting. */
export function openName(): void {
  const name = h("input", {
    class: "field",
    id: "nickname",
    autocomplete: "nickname",
    placeholder: t("name.anonymous"),
    dir: "auto",
    spellcheck: "false",
    enterkeyhint: "done",
    "aria-describedby": "nickname-help",
    autofocus: true,
  });
  const autoPost = h("input", { type: "checkbox", checked: true });
  const posting = h("label", { class: "choice" }, autoPost, t("name.autoPost"));
  const notLoaded = h("p", { class: "problem", role: "status" });
  const touched = new Set<EventTarget | null>();

  // The form opens at once; what the server knows fills in whatever has not been typed over.
  const loading = me.refresh().then(
    (player) => {
      if (!touched.has(name)) name.value = player.name;
      if (!touched.has(autoPost)) autoPost.checked = player.autoPost;
      if (player.barred) posting.replaceWith(h("p", {}, t("result.barred")));
    },
    (error) => {
      notLoaded.textContent = messageOf(error);
    },
  );

  async function run() {
    await loading;
    notLoaded.textContent = "";
    const changes: Partial<Me> = {};
    if (touched.has(name)) changes.name = name.value;
    if (touched.has(autoPost)) changes.autoPost = autoPost.checked;
    if (touched.size > 0) {
      me.take(await change<Me>("PUT", "/me", changes));
      // The name is also in whatever else the page shows.
      expireAll((source) => source !== me);
    }
    dialog.close();
    announce(t("name.saved"));
  }

  const form = actionForm({ label: t("name.save"), run }, [
    h("label", { for: "nickname" }, t("name.label")),
    name,
    h("p", { class: "soft", id: "nickname-help" }, t("name.help", { hasBoard })),
    hasBoard && posting,
    notLoaded,
  ]);
  form.addEventListener("input", (event) => touched.add(event.target));
  const dialog = openDialog(t("nav.yourName"), form);
}
