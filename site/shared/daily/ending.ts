import { announce } from "../announce";
import { messageOf } from "../api";
import { openDialog } from "../dialog";
import { button, byId, fill, h } from "../dom";
import { gameIds, games } from "../games";
import { forgetMe, loadMe } from "../me";
import { hasBoard } from "../settings";
import { cardSize, drawCard } from "./card";
import type { Ending } from "./game";
import { createLeaderboard } from "./leaderboard";
import { summary, whyUnranked } from "./outcome";
import { createReview, type Review, type Reviewer } from "./review";
import { type BegunRun, isPast } from "./run";
import type { Session } from "./session";
import { createSharing } from "./sharing";
import type { Explained } from "./stepper";

/** Everything after a run ends. The game supplies only its review. */
export function endingFor<Puzzle, Step extends Explained>(reviewer: Reviewer<Puzzle, Step>): Ending<Puzzle> {
  return {
    show(session, run, justNow) {
      if (justNow) forgetMe();
      showResult(session, run, reviewer);
      if (hasBoard) fill(byId("facing"), h("h2", {}, "Leaderboard"), createLeaderboard(session));
      if (!justNow) return;
      byId("stage").focus({ preventScroll: true });
      scrollTo(0, 0);
      announce(`${summary(run)}. ${whyUnranked(run) ?? ""}`);
    },
    openLeaderboard: (session) => openDialog("Leaderboard", createLeaderboard(session)),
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
    "aria-label": `Result card: ${summary(run)}`,
  });
  let picture: Promise<Blob>;
  // Encoded ahead of any click, since a browser opens the share sheet only just after one.
  const draw = (streak: number) => {
    drawCard(card, run, streak);
    picture = new Promise((resolve) => card.toBlob((blob) => blob && resolve(blob), "image/png"));
  };
  const note = h("p", { class: "message" }, whyUnranked(run));
  const open = button("Review puzzle", openReview, { class: "button primary" });
  // A home page offers its own new day, above the result.
  const isInArchive = session.pageDate !== "today" && isPast(run);
  const others = gameIds
    .filter((id) => id !== run.game || isInArchive)
    .map((id) =>
      h("a", { class: "button", href: games[id].home }, `Today’s ${games[id].name.toLowerCase()}`),
    );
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

  async function openReview() {
    try {
      review ??= await session.read<Review<Step>>("review");
    } catch (error) {
      fill(note, h("span", { class: "problem" }, messageOf(error)));
      return announce(messageOf(error));
    }
    fill(note, whyUnranked(run));
    fill(stage, createReview(reviewer, run, review, closeReview));
    stage.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function closeReview() {
    fill(stage, result);
    open.focus({ preventScroll: true });
  }

  draw(0);
  fill(stage, result);
  const extendsStreak = run.status === "won" && !["archive", "late"].includes(run.unrankedReason ?? "");
  if (extendsStreak && !isInArchive) {
    // The card is whole without the streak, so a failure here needs no message.
    loadMe().then(
      (me) => draw(me.stats[run.game].streak),
      () => {},
    );
  }
}
