import { announce } from "../announce";
import { ApiError, messageOf } from "../api";
import { confirmAction } from "../dialog";
import { button, byId, fill } from "../dom";
import type { Table, Tone } from "./game";
import type { Session } from "./session";

/** The status line, and the requests that report to it. */
export function createTable<Puzzle>(session: Session<Puzzle>, signal: AbortSignal) {
  const message = byId("message");

  function say(text: string, tone: Tone = "plain") {
    message.classList.toggle("problem", tone === "problem");
    message.textContent = text;
    if (text) announce(text);
  }

  /** Runs a request. If it fails, says why, and offers `again` where that could help. */
  async function attempt<Reply>(
    request: () => Promise<Reply>,
    again?: () => unknown,
  ): Promise<Reply | undefined> {
    try {
      return await request();
    } catch (error) {
      const text = messageOf(error);
      say(text, "problem");
      if (again && error instanceof ApiError && error.passing) {
        const retry = () => {
          byId("stage").focus({ preventScroll: true });
          say("");
          again();
        };
        fill(message, `${text} `, button("Try again", retry, { class: "link" }));
      }
      return undefined;
    }
  }

  const move = (action: string, body?: object): ReturnType<Table<Puzzle>["guess"]> =>
    attempt(
      () => session.send("POST", action, body),
      () => move(action, body),
    );

  async function giveUp() {
    const cost = "It counts as a loss. You can then see the answer and the working.";
    if (await confirmAction("Give up?", cost, "Give up", "Keep trying")) await move("resign");
  }

  const table: Table<Puzzle> = {
    guess: (guess) => move("guess", { guess }),
    assist: async () => (await attempt(() => session.send("POST", "assist"))) !== undefined,
    say,
    message,
    giveUp: button("Give up", giveUp, { class: "button give-up" }),
    signal,
  };
  return { table, attempt, move };
}
