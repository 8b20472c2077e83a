// The two ways into a league: founding one, and accepting an invitation.

import { ApiError, change } from "../shared/api";
import { h } from "../shared/dom";
import { me } from "../shared/facts/me";
import { actionForm, askThen, textField } from "../shared/form";
import { hasBoard } from "../shared/settings";
import { count } from "../shared/words";
import type { League } from "./league";
import { limits } from "./limits";
import { backLink, title, typed } from "./parts";
import { inviteIn, joinAddress } from "./route";
import type { Scene } from "./scene";

export function leagueNameField(value = "") {
  return textField("league-name", "League name", `Up to ${limits.nameLength} characters.`, { value });
}

function playerNameField(value: string) {
  const where = hasBoard ? "in all your leagues and on the public leaderboard" : "in all your leagues";
  const help = `You have one name here: it shows ${where}.`;
  return textField("player-name", "Your name", help, { value, autocomplete: "nickname" });
}

async function enter(path: string, body: object): Promise<League> {
  // Even a refusal may have changed the player's name.
  return change<League>("POST", path, body).finally(() => me.expire());
}

export function openCreate(created: (league: League) => void): void {
  const name = leagueNameField();
  const player = playerNameField("");
  // The same id on every try, so that a lost reply cannot found two leagues.
  const requestId = crypto.getRandomValues(new Uint32Array(4)).join("-");
  me.get().then(
    ({ name }) => {
      player.input.value ||= name;
    },
    () => {}, // The player can type a name, and Create reports a fault that lasts.
  );
  let league: League;
  void askThen("New league", [name.row, player.row], {
    label: "Create league",
    async run() {
      league = await enter("/leagues", { name: name.input.value, playerName: player.input.value, requestId });
    },
  }).then((done) => done && created(league));
}

/** An installed app has no address bar, and a link from a chat may open in a browser with another cookie. */
export function openPasteInvite(): void {
  const link = textField("invite-link", "Invitation link", "Any member of the league can send you one.", {
    inputmode: "url",
    autocapitalize: "none",
  });
  void askThen("Join a league", [link.row], {
    label: "Continue",
    async run() {
      const invite = inviteIn(link.input.value);
      if (!invite) throw new ApiError("bad_request", "That is not an invitation link. Paste the whole link.");
      location.hash = joinAddress(invite);
    },
  });
}

export function invitation(
  { invite, preview, player: { name, leagues } }: Extract<Scene, { view: "invitation" }>,
  joined: (league: League) => void,
): HTMLElement {
  // The invitation is drawn again when it changes, and keeps what was typed.
  const before = document.querySelector<HTMLInputElement>("#player-name");
  const player = playerNameField(name);
  if (before && before.value !== before.defaultValue) player.input.value = before.value;
  const run = async () => joined(await enter("/leagues/join", { invite, playerName: player.input.value }));
  const obstacle =
    (preview.memberCount >= limits.members &&
      `This league is full: ${limits.members} members is the limit. You can join once somebody leaves.`) ||
    (leagues >= limits.leagues &&
      `You are in ${limits.leagues} leagues, which is the limit. Leave one, then open this link again.`);
  return h(
    "div",
    { class: "stack column" },
    backLink(),
    h("p", { class: "eyebrow" }, "You are invited to"),
    title(typed(preview.name)),
    h(
      "p",
      {},
      `A private league with ${count(preview.memberCount, "member")}. They will see your name, and your `,
      "result, time and number of guesses in each daily puzzle from today on. Nobody sees what you guessed.",
    ),
    obstacle
      ? h("p", { class: "caution" }, obstacle)
      : actionForm({ label: "Join league", run }, [player.row]),
    !name &&
      h(
        "p",
        { class: "soft" },
        "Already play in another browser? Open this link there, or ",
        h("a", { href: "/me/" }, "bring your player here"),
        " first.",
      ),
  );
}
