import { announce } from "../announce";
import { openDialog, whileOpen } from "../dialog";
import { byId, fill, h } from "../dom";
import { me } from "../facts/me";
import { hasBoard } from "../settings";
import { addStyles } from "../styles";
import { t } from "../words";
import { Board } from "./board";
import { contextLine } from "./context";
import styles from "./ending.css";
import type { Ending } from "./game";
import { showLeaderboard } from "./leaderboard";
import { leaguesOfDay } from "./league-day";
import { operatorsNote } from "./moderation";
import { milestone, streakOf, summary, whyUnranked } from "./outcome";
import { createResult, type Finish } from "./result";
import type { Session } from "./session";
import type { Explained } from "./stepper";

addStyles(styles);

/** Everything after a run ends. */
export function endingFor<Puzzle, Step extends Explained>(finish: Finish<Puzzle, Step>): Ending<Puzzle> {
  let board: Board | undefined;

  function freshBoard(session: Session<Puzzle>): Board {
    board ??= new Board(session);
    board.expire();
    return board;
  }

  return {
    show(session, run, justNow) {
      const [stage, facing] = [byId("stage"), byId("facing")];
      const listed = hasBoard && freshBoard(session);
      const context = listed && contextLine(session, listed);
      fill(stage, createResult(session, run, finish, { justWon: justNow && run.status === "won", context }));
      if (listed) {
        const root = h("div");
        fill(facing, h("h2", {}, t("run.leaderboard")), root);
        showLeaderboard(root, session, listed);
      }
      facing.prepend(leaguesOfDay(session));
      if (!justNow) return;
      me.expire();
      stage.focus({ preventScroll: true });
      scrollTo(0, 0);
      stage.querySelector(".cheer")?.scrollIntoView({ block: "nearest" });
      const remarks = [whyUnranked(run) ?? operatorsNote(run), milestone(streakOf(run))];
      announce([`${summary(run)}.`, ...remarks].filter(Boolean).join(" "));
    },
    openLeaderboard(session) {
      const root = h("div");
      showLeaderboard(root, session, freshBoard(session), whileOpen(openDialog(t("run.leaderboard"), root)));
    },
  };
}
