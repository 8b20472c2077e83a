import { announce } from "../announce";
import { messageOf, unlessQuick, waitingText } from "../api";
import { openDialog, whileOpen } from "../dialog";
import { button, byId, fill, h } from "../dom";
import { me } from "../facts/me";
import { games } from "../games";
import { hasBoard } from "../settings";
import { t } from "../words";
import { cardSize, drawCard } from "./card";
import { draftName } from "./drafts";
import type { Ending } from "./game";
import { leaderboardOf, showLeaderboard } from "./leaderboard";
import { operatorsNote } from "./moderation";
import { summary, whyUnranked } from "./outcome";
import { createReview, type Review, type Reviewer } from "./review";
import { type BegunRun, countsForStreak, isOpen, isPast } from "./run";
import type { Session } from "./session";
import { createSharing } from "./sharing";
import type { Explained } from "./stepper";

/** Everything after a run ends. The game supplies only its review. */
export function endingFor<Puzzle, Step extends Explained>(reviewer: Reviewer<Puzzle, Step>): Ending<Puzzle> {
  let board: ReturnType<typeof leaderboardOf> | undefined;
  const showBoard = (root: HTMLElement, session: Session<Puzzle>, signal?: AbortSignal) => {
    board ??= leaderboardOf(session);
    board.expire();
    showLeaderboard(root, session, board, signal);
  };
  return {
    show(session, run, justNow) {
      if (justNow) me.expire();
      showResult(session, run, reviewer);
      if (hasBoard) {
        const root = h("div");
        fill(byId("facing"), h("h2", {}, t("run.leaderboard")), root);
        showBoard(root, session);
      }
      if (!justNow) return;
      byId("stage").focus({ preventScroll: true });
      scrollTo(0, 0);
      announce(`${summary(run)}. ${whyUnranked(run) ?? operatorsNote(run) ?? ""}`);
    },
    openLeaderboard(session) {
      const root = h("div");
      showBoard(root, session, whileOpen(openDialog(t("run.leaderboard"), root)));
    },
  };
}

function showResult<Puzzle, Step extends Explained>(
  session: Session<Puzzle>,
  run: BegunRun<Puzzle>,
  reviewer: Reviewer<Puzzle, Step>,
) {
  const stage = byId("stage");
  const card = h("canvas", {
    ...cardSize,
    class: "card",
    role: "img",
    "aria-label": t("result.card", { summary: summary(run) }),
  });
  let picture: Promise<Blob>;
  // Encoded ahead of any click, since a browser opens the share sheet only just after one.
  const draw = (streak: number) => {
    drawCard(card, run, streak);
    picture = new Promise((resolve) => card.toBlob((blob) => blob && resolve(blob), "image/png"));
  };
  const note = h("p", { class: "message" });
  const explain = (now = session.fact ?? run) => fill(note, whyUnranked(now) ?? operatorsNote(now));
  const open = button(t("review.open"), openReview, { class: "button primary" });
  // A page whose day has been overtaken offers the new one above the result.
  const isInArchive = isPast(run) && !session.isOvertaken(run);
  const others = games
    .filter(({ id }) => id !== run.game || isInArchive)
    .map(({ home, today }) => h("a", { class: "button", href: home }, today));
  const result = h(
    "div",
    { class: "result stack" },
    card,
    note,
    createSharing(run, () => picture),
    open,
    ...others,
    byId("countdown"),
  );
  let review: Review<Step> | undefined;
  // The history outlives the run: the next day's puzzle has the same address.
  const isAtReview = () => history.state?.review === draftName(run);

  async function openReview() {
    try {
      review ??= await unlessQuick(session.ask<Review<Step>>("review"), () => fill(note, waitingText));
    } catch (error) {
      fill(note, h("span", { class: "problem" }, messageOf(error)));
      return announce(messageOf(error));
    }
    explain();
    // A step in the history of its own, so that Back returns to the result.
    if (!isAtReview()) history.pushState({ review: draftName(run) }, "");
    fill(
      stage,
      createReview(reviewer, run, review, () => history.back()),
    );
    stage.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function followHistory() {
    if (isAtReview()) return openReview();
    fill(stage, result);
    open.focus({ preventScroll: true });
  }

  draw(0);
  fill(stage, result);
  session.watch({ show: explain });
  addEventListener("popstate", followHistory);
  if (isAtReview()) void openReview();
  if (run.status === "won" && countsForStreak(run) && isOpen(run)) {
    // The card is whole without the streak, so a failure here needs no message.
    me.get().then(
      ({ stats }) => draw(stats[run.game]?.streak ?? 0),
      () => {},
    );
  }
}
