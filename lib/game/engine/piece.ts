import type { ShouldStop } from "../../puzzle.ts";
import type { Reference } from "../certificate/format.ts";
import { type Board, boardWith, O } from "../position.ts";
import { Inquiry } from "./inquiry.ts";
import type { Guess } from "./play/deepening.ts";
import { PlayersGuide } from "./play/guide.ts";
import { Player } from "./play/player.ts";
import { shortOfWinning } from "./play/score.ts";
import {
  HoldSweep,
  hasThreatSearch,
  isOpenGame,
  PAGE_IS_FULL,
  Page,
  Sweep,
  type Value,
} from "./proof/index.ts";
import { WorkMeter } from "./work.ts";

/** What a piece found out about one position with X to move. */
export interface Finding {
  readonly outcome: Value["outcome"];
  /** X's strategy: one that wins, or else one that does not lose. */
  readonly strategy?: Reference | null;
  /** Where that settles nothing: the best moves by the player's guess, each with its score, if it has thought about them. */
  readonly guesses?: (readonly [cell: number, score: number])[];
}

export interface Piece {
  /** Lines 2 and on of a certificate. */
  readonly steps: string;
  /** One for the position itself, or else one for each of the first so many cells. */
  readonly findings: Finding[];
  readonly work: number;
}

export interface PieceQuestion {
  /** X is to move. */
  readonly board: Board;
  /** It is about the positions in which O has one of these too or, with none, about the board itself. */
  readonly cells: readonly number[];
  /** Then the player thinks about other moves than these. */
  readonly skipped?: readonly number[];
  /** Whether a strategy that does not lose is all that is wanted. */
  readonly isHold?: boolean;
}

interface Job extends PieceQuestion {
  readonly work: number;
  readonly meter: WorkMeter;
  readonly page: Page;
  readonly shouldStop?: ShouldStop;
}

/** In a game like gomoku no piece is given more than this, which takes a few seconds and under 1 GB. */
const MOST_WORK = 1600e6;
/** A piece starts nothing new once it has spent so many times its work. */
const LAST_START = 1.4;
/** In a sweep, a position is left for a piece of its own at this share of the work, or at this cost. */
const SWEEP = { share: 0.12, cost: 12_000 };
/** The player thinks in rounds that double, while its score is in a range that narrows from both ends. */
const THOUGHT = { first: 16e6, least: -300, most: 1000, narrowing: 100 };
/** With such a score the search by threats gets another try, now that it has the player's lines to follow. */
const NEARLY_WON = 1400;
const COMPARED = 8;
/** A hold is searched for on this share of the work, since it takes several times as long to write. */
const HOLD_SHARE = 0.25;
/** A guess with no better score than this is for when the best move has failed, and is not worth a second opinion. */
export const NO_RIVAL = -1000;

/** One piece of a long proof, on about twice `work`. A sweep takes as many of its cells as that lasts for. */
export function solvePiece(
  question: PieceQuestion,
  work: number,
  room: number,
  shouldStop?: ShouldStop,
): Piece {
  const { board } = question;
  const meter = new WorkMeter(shouldStop);
  const page = new Page(board, room);
  const findings: Finding[] = [];
  const isOpen = isOpenGame(board);
  const job = { ...question, work: isOpen ? Math.min(work, MOST_WORK) : work, meter, page, shouldStop };
  const method = isOpen && hasThreatSearch(board.rule) ? byThreats : question.isHold ? byBlocking : byInquiry;
  try {
    for (const finding of method(job)) {
      findings.push(finding);
      if (meter.spent > LAST_START * job.work) break;
    }
  } catch (error) {
    if (error !== PAGE_IS_FULL) throw error;
    if (findings.length === 0) findings.push({ outcome: "unknown" });
  }
  return { steps: page.texts.join("\n"), findings, work: meter.spent };
}

function* byThreats({ board, cells, skipped = [], work, meter, page }: Job): Generator<Finding> {
  const isAlone = cells.length === 0;
  const player = new Player(board, meter, isAlone ? work : THOUGHT.first);
  const allowed = player
    .shortlist()
    .map(({ cell }) => cell)
    .filter((cell) => !skipped.includes(cell));
  const best = isAlone ? think(player, allowed, work) : player.best(Math.min(work / 32, THOUGHT.first / 4));
  const sweep = new Sweep(board, meter, new PlayersGuide(player), page);
  const limits = { work: SWEEP.share * work, cost: SWEEP.cost };
  const pass = (!isAlone || best.score >= NEARLY_WON) && sweep.winHere(limits, best.cell);
  if (isAlone) {
    yield pass
      ? { outcome: "win", strategy: pass.reference }
      : { outcome: "unknown", guesses: guessesOf(player, best, allowed, meter.spent / 8) };
  }
  for (const cell of cells) {
    const win = sweep.winAfter(cell, limits);
    yield win ? { outcome: "win", strategy: win.reference } : { outcome: "unknown" };
    if (sweep.isFull) return;
  }
}

/** A wrong choice costs most in a narrow win. A clear win has many moves, and the proof avoids a poor position. */
function think(player: Player, allowed: readonly number[], work: number): Guess {
  const thought = player.think(allowed.length > 0 ? allowed : undefined);
  let spent = Math.min(THOUGHT.first, work);
  thought.advance(spent);
  for (let margin = 0; 2 * spent <= work && thought.hasChoice; margin += THOUGHT.narrowing) {
    const { score } = thought.best;
    if (score >= THOUGHT.most - margin || score < THOUGHT.least + margin) break;
    thought.advance(spent);
    spent *= 2;
  }
  return thought.best;
}

/** An inquiry would prove what both players can do, and for each cell apart. So it gets only what blocking cannot hold. */
function* byBlocking(job: Job): Generator<Finding> {
  const { board, work, meter, page } = job;
  const sweep = new HoldSweep(board, meter, page);
  for (const cell of askedCells(job)) {
    const search = (cell === undefined ? HOLD_SHARE : SWEEP.share) * work;
    const limits = { search, writing: 2 * work - meter.spent - search };
    const blocked = cell === undefined ? sweep.holdHere(limits) : sweep.holdAfter(cell, limits);
    if (blocked === undefined) yield inquire(job, cell);
    else if ("strategy" in blocked) yield { outcome: "unknown", ...blocked };
    else {
      const blocks = blocked.blocks.slice(0, COMPARED);
      yield {
        outcome: "unknown",
        guesses: blocks.map((block, rank) => [block, rank === 0 ? 0 : NO_RIVAL]),
      };
    }
    if (sweep.isFull) return;
  }
}

function* byInquiry(job: Job): Generator<Finding> {
  for (const cell of askedCells(job)) yield inquire(job, cell);
}

/** One for each finding: O's cell, or `undefined` for the position itself. */
function askedCells({ cells }: Job): readonly (number | undefined)[] {
  return cells.length === 0 ? [undefined] : cells;
}

/** Gives the searches of an analysis the position itself, or that in which O has `cell` too. */
function inquire({ board, skipped = [], work, meter, page, shouldStop }: Job, cell?: number): Finding {
  const isAlone = cell === undefined;
  const share = isAlone ? work : SWEEP.share * work;
  const asked = isAlone ? board : boardWith(board, board.cells.slice().fill(O, cell, cell + 1));
  // An inquiry counts its allowance from its meter's start.
  const own = new WorkMeter(shouldStop);
  const inquiry = new Inquiry(asked, own, share, "outcome");
  const { proof } = inquiry;
  const { outcome } = proof.value;
  const strategy = proof.writeOwn(page, share);
  const isSettled = outcome === "loss" || (outcome !== "unknown" && strategy !== undefined);
  const allowed = proof
    .groups()
    .map((group) => group.cells.filter((each) => !skipped.includes(each)))
    .find((left) => left.length > 0);
  const guesses =
    isAlone && !isSettled && allowed
      ? guessesOf(inquiry.player, inquiry.bestOf(allowed), allowed, share / 32)
      : undefined;
  meter.charge(own.spent);
  return { outcome, strategy, guesses };
}

function guessesOf(
  player: Player,
  best: Guess,
  allowed: readonly number[],
  work: number,
): Finding["guesses"] {
  const others = player.compare(
    player.shortlist().filter(({ cell }) => cell !== best.cell && allowed.includes(cell)),
    work,
  );
  return [best, ...others.slice(0, COMPARED)].map(({ cell, score }) => [
    cell,
    shortOfWinning(Math.min(score, best.score)),
  ]);
}
