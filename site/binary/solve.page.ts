import { ApiError } from "../shared/api";
import { button, byId, fill, onClick, showTogether } from "../shared/dom";
import { keepingFocus } from "../shared/focus";
import { actionForm } from "../shared/form";
import { startHeader } from "../shared/header";
import { openPaste } from "../shared/solver/paste";
import { reportOn } from "../shared/solver/report";
import { pointerToReview, showVerdict } from "../shared/solver/verdict";
import { warnNotKept } from "../shared/storage-notice";
import { ignoreRepeatedTap } from "../shared/taps";
import { t } from "../shared/words";
import { applyMove, type Move, type Note } from "./grid/moves";
import { PlayView } from "./grid/play-view";
import { isDone, newState } from "./grid/state";
import type { Step } from "./grid/working";
import { Editor } from "./solver/editor";
import { cleared, type Entry, newEntry, replaced } from "./solver/entry";
import { type Findings, findingsOf, type GridReport } from "./solver/findings";
import { type Kept, store } from "./solver/kept";
import { showWorking } from "./solver/working-view";

startHeader(() => import("../shared/panels"));

let kept: Kept = store.load() ?? { entry: newEntry, isPlaying: false };
/** Of the puzzle in the editor, until that changes. */
let findings: Findings | undefined;
let note: Note | undefined;

const editor = new Editor(kept.entry, edit);
const playView = new PlayView({ onMove: move, restartCost: t("gridSolver.restartCost") });
const tools = new DocumentFragment();
tools.append(
  button(t("solver.paste"), paste),
  button(t("solver.clear"), () => edit(cleared(kept.entry))),
);
const form = actionForm({ label: t("solver.check"), run: check }, [], tools);
const puzzleOf = ({ board, equalLines }: Entry) => board.marks + equalLines;
const readingOf = (entry: Entry) => ({ allowEqualLines: entry.equalLines, allowBrokenRules: true });

function keep(change: Partial<Kept>): void {
  kept = { ...kept, ...change };
  if (store.save(kept)) return;
  warnNotKept();
  warnNotKept("entry-notice");
}

function turnTo(part: "editor" | "play" | "working"): void {
  for (const id of ["editor", "play", "working"]) byId(id).hidden = id !== part;
  // The stepper listens for arrow keys for as long as it is in the page.
  fill(byId("working"));
  if (kept.isPlaying !== (part === "play")) keep({ isPlaying: part === "play" });
  ignoreRepeatedTap();
}

function edit(entry: Entry): void {
  const isSame = puzzleOf(entry) === puzzleOf(kept.entry);
  keep({ entry });
  if (isSame) editor.show(entry, findings);
  else tell(undefined);
}

function tell(news: Findings | undefined): void {
  findings = news;
  if (news) ignoreRepeatedTap();
  editor.show(kept.entry, news);
  form.querySelector(".problem")?.replaceChildren();
  keepingFocus(() => showVerdict(byId("verdict"), news?.verdict));
  if (news) showTogether(byId("entry-grid"), byId("verdict").firstElementChild);
}

async function check(): Promise<void> {
  const asked = kept.entry;
  const { marks, givens } = asked.board;
  if (marks === givens) throw new ApiError("bad_puzzle", t("gridSolver.empty"));
  const question = { puzzle: { givens: marks }, ...readingOf(asked) };
  const news = await reportOn<GridReport["puzzle"], Step>("binary", question).then(read, (error) => ({
    verdict: pointerToReview("binary", error),
  }));
  if (puzzleOf(asked) === puzzleOf(kept.entry)) tell(news);
}

function read(report: GridReport): Findings {
  const hint = () => {
    play();
    move("hint");
  };
  const working = () => {
    turnTo("working");
    showWorking(byId("working"), report, backToEditor);
    byId("working").scrollIntoView({ block: "nearest" });
  };
  return findingsOf(report, { play, hint, working }, () => {
    edit({ ...kept.entry, equalLines: true });
    form.querySelector<HTMLElement>(".primary")?.focus();
    form.requestSubmit();
  });
}

function paste(): void {
  openPaste<GridReport["puzzle"], Step>({
    game: "binary",
    title: t("solver.paste"),
    advice: t("gridSolver.advice"),
    example: "..1..0\n0..0..\n…",
    label: t("solver.read"),
    options: readingOf(kept.entry),
    take({ puzzle }) {
      edit({ ...replaced(kept.entry, puzzle.givens), equalLines: puzzle.allowEqualLines === true });
      return true;
    },
    afterwards: (report) => tell(read(report)),
  });
}

/** Goes on with the game if it is of the puzzle in the editor, and is not finished. */
function play(): void {
  const { entry, game } = kept;
  const fresh = { ...newState(entry.board.marks), equalLines: entry.equalLines };
  const goesOn = game?.givens === fresh.givens && game.equalLines === fresh.equalLines && !isDone(game);
  keep({ game: goesOn ? game : fresh });
  note = undefined;
  turnTo("play");
  showGame();
  playView.focus();
  playView.bringIntoView();
}

function move(made: Move): void {
  if (!kept.game) return;
  const outcome = applyMove(kept.game, made);
  note = outcome.note ?? (outcome.state.marks === kept.game.marks ? note : undefined);
  keep({ game: outcome.state });
  showGame();
}

function showGame(): void {
  const { game: state } = kept;
  if (state) playView.show({ state, note, news: isDone(state) ? t("gridSolver.solved") : undefined });
}

function backToEditor(): void {
  turnTo("editor");
  editor.focus();
  byId("entry-grid").scrollIntoView({ block: "nearest" });
}

fill(byId("entry-actions"), form);
onClick("edit", backToEditor);
editor.show(kept.entry);
if (kept.isPlaying) {
  turnTo("play");
  showGame();
}
