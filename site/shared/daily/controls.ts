import { announce } from "../announce";
import { ApiError, messageOf, unlessQuick, waitingText } from "../api";
import { button, byId, fill } from "../dom";
import { t } from "../words";
import type { DailyRest, RunControls, Tone } from "./game";
import type { Session } from "./session";

/** The status line, and the requests that report to it. */
export function createControls<Puzzle>(
  session: Session<Puzzle>,
  signal: AbortSignal,
  loadRest: () => Promise<DailyRest>,
) {
  const message = byId("message");
  let isAsking = false;

  function say(text: string, tone: Tone = "plain") {
    message.classList.toggle("problem", tone === "problem");
    message.textContent = text;
    if (text) announce(text);
  }

  /** Says why a request failed, and offers `again` where that could help. */
  function complain(error: unknown, again?: () => unknown) {
    const text = messageOf(error);
    say(text, "problem");
    if (!again || !(error instanceof ApiError && error.passing)) return;
    const retry = () => {
      byId("stage").focus({ preventScroll: true });
      say("");
      again();
    };
    fill(message, `${text} `, button(t("action.retry"), retry, { class: "link" }));
  }

  async function attempt<Reply>(request: Promise<Reply>, again?: () => unknown): Promise<Reply | undefined> {
    try {
      const reply = await unlessQuick(request, () => {
        say(waitingText);
        message.scrollIntoView({ block: "nearest" });
      });
      if (message.textContent === waitingText) say("");
      return reply;
    } catch (error) {
      complain(error, again);
      return undefined;
    }
  }

  const move = (action: string, body?: object): ReturnType<RunControls<Puzzle>["guess"]> =>
    attempt(session.send("POST", action, body), () => move(action, body));

  async function giveUp() {
    if (isAsking) return;
    isAsking = true;
    const [title, cost] = [t("run.giveUpTitle"), t("run.giveUpCost")];
    const rest = await attempt(loadRest().catch(() => undefined));
    // If the dialog cannot be loaded, the browser's own asks instead.
    const ask = () =>
      rest?.confirmAction(title, cost, t("run.giveUp"), t("run.keepTrying")) ?? confirm(`${title}\n${cost}`);
    const isSure = !signal.aborted && (await ask());
    isAsking = false;
    if (isSure) await move("resign");
  }

  const controls: RunControls<Puzzle> = {
    guess: (guess) => move("guess", { guess }),
    assist: () => attempt(session.send("POST", "assist")),
    refresh: () => attempt(session.refresh()),
    say,
    message,
    giveUp: button(t("run.giveUp"), giveUp, { class: "button give-up" }),
    signal,
  };
  return { controls, attempt, complain, move };
}
