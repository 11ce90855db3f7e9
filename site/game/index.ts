import { meet } from "../api/answers.ts";
import { showRequests } from "../api/log.ts";
import { field, find, onClick, setAvailable } from "../dom.ts";
import { onKeys } from "../keys.ts";
import { onPaste, textOf } from "../load.ts";
import { consult } from "../proof/advice.ts";
import { isCertificate } from "../proof/checked.ts";
import { openedProof } from "../proof/open.ts";
import { proofWords, showProof } from "../proof/panel.ts";
import { showStatus } from "../status.ts";
import { type Entry, state } from "../store.ts";
import { adjust, begin, playMove } from "./actions.ts";
import { showBoard } from "./board.ts";
import { offerCopies } from "./copy.ts";
import { showDiagram } from "./diagram.ts";
import { showHints } from "./hints.ts";
import { showMoves } from "./moves.ts";
import { needsOf, requestsOf } from "./needs.ts";
import { pasted } from "./paste.ts";
import { showPlace } from "./place.ts";
import { canBeReviewed, type Play, stepped, steppedToTurn, withReview } from "./play.ts";
import { showReasons } from "./reasons.ts";
import { showReview } from "./review.ts";
import { sceneOf } from "./scene.ts";
import { showSetup } from "./setup.ts";
import { detail, headline } from "./words.ts";

const pasteForm = find("#paste-game");

export function showGame(play: Play): void {
  const scene = sceneOf(play);
  showStatus(headline(scene), `${detail(scene)} ${proofWords(scene)}`.trim());
  showBoard(scene);
  showPlace(scene);
  showHints(scene);
  showDiagram(scene);
  showReview(scene);
  showReasons(scene);
  showProof(scene);
  showMoves(scene);
  showSetup(play);
  showButtons(play, scene.analysis !== undefined);
  meet(...needsOf(play));
  consult(play);
  showRequests(state.notice?.request, ...requestsOf(play));
}

function showButtons(play: Play, hasBestMove: boolean): void {
  setAvailable("#undo", steppedToTurn(play, -1) !== play);
  setAvailable("#redo", steppedToTurn(play, 1) !== play);
  setAvailable("#previous", stepped(play, -1) !== play);
  setAvailable("#next", stepped(play, 1) !== play);
  setAvailable("#play-best", hasBestMove);
  setAvailable("#toggle-review", canBeReviewed(play.game));
  find("#toggle-review").ariaPressed = String(play.review);
}

function playBestMove(): void {
  const move = sceneOf(state.game).analysis?.bestMove;
  if (move) playMove(move);
}

function toggleReview(): void {
  if (canBeReviewed(state.game.game)) adjust(withReview(state.game, !state.game.review));
}

const toTurn = (step: 1 | -1) => (entry?: Entry) => adjust(steppedToTurn(state.game, step), entry);
/** A review is read move by move, the opponent's too. */
const toMove = (step: 1 | -1) => (entry?: Entry) =>
  adjust((state.game.review && !state.game.proof ? stepped : steppedToTurn)(state.game, step), entry);

onClick("#undo", toTurn(-1));
onClick("#redo", toTurn(1));
onClick("#previous", toMove(-1));
onClick("#next", toMove(1));
onClick("#play-best", playBestMove);
onClick("#toggle-review", toggleReview);
onClick("#new-game", () => begin(state.game.game));
onKeys("game", {
  ArrowLeft: toMove(-1),
  ArrowRight: toMove(1),
  "Control+z": toTurn(-1),
  "Control+y": toTurn(1),
  "Control+Shift+z": toTurn(1),
});
offerCopies();
onPaste(pasteForm, async (file, signal) => {
  if (await isCertificate(file)) return openedProof(file, signal);
  const marks = field(pasteForm, "marks");
  const changes = await pasted(await textOf(file), encodeURIComponent(marks.value.trim()), signal);
  // They were this text's, and would make a board of the next list of moves.
  marks.value = "";
  return changes;
});
