import { POINTS } from "./inquiry.ts";
import type { Turn, Value } from "./proof/index.ts";

export const JUDGEMENTS = ["blunder", "slow", "mistake", "fine"] as const;

export type Judgement = (typeof JUDGEMENTS)[number];

/* Chances are estimates in hundredths, so that they subtract exactly. */
const WHOLE = 100;
const EVEN = 50;
/** A move that is rated this or more leaves its player a fair chance. */
const FAIR = 15;
/** For a loser who never had that much, these are chances too. White starts a game of gomoku with little more. */
const SLIM = [8, 4];
/** A loser whose moves stay under this is sliding, and a fall of this much in the slide is more than noise. */
const POOR = 25;
const CLEAR_FALL = 10;
/** A move is a mistake when another is rated this much higher. */
const MISTAKE = 25;

/** The player's choice among the moves that were not played. With no `cell`, it only looked at the board. */
export interface Alternative {
  readonly cell?: number;
  readonly chance: number;
  /** Whether the proofs have tried to refute it, and failed. */
  readonly hasSurvived: boolean;
}

/** The best move other than the one played, by proof or by guess. */
export interface Rival extends Alternative {
  readonly value: Value;
}

/**
 * What the proofs and the guesses say of a game, taken together. A position is worth its better option, the move
 * played or its rival, and a move is worth the opposite of the position after it. So no two estimates contradict.
 */
export class Opinions {
  /** For each turn, the chance of the move played. */
  readonly chances: number[] = [];
  readonly rivals: (Rival | undefined)[];
  private readonly turns: readonly Turn[];
  private readonly moveCount: number;
  /** The move that will be the turning one if its rival survives, or -1. */
  private readonly lastChance: number;

  constructor(turns: readonly Turn[], moveCount: number, alternatives: readonly (Alternative | undefined)[]) {
    this.turns = turns;
    this.moveCount = moveCount;
    this.rivals = turns.map((turn, ply) => rivalOf(turn, alternatives[ply]));
    for (let ply = turns.length - 1, next = WHOLE; ply >= 0; ply--) {
      const turn = turns[ply];
      const least = turn.cannotLose ? EVEN : 0;
      const most = turn.cannotWin ? EVEN : WHOLE;
      this.chances[ply] = chanceOf(turn.playedValue, Math.max(least, Math.min(most, WHOLE - next)));
      next = chanceOf(turn.value, Math.max(this.chances[ply], this.rivals[ply]?.chance ?? 0));
    }
    this.lastChance = this.lostChances()[0] ?? -1;
  }

  /** The move with which the loser gave up its last fair chance. */
  get turningMove(): number | null {
    return this.lostChances().find((ply) => this.isBacked(ply)) ?? null;
  }

  /** The moves that would be criticised on a guess: first where the game turned, then from the last back. */
  get suspects(): number[] {
    const others = this.plies().filter((ply) => ply !== this.lastChance && this.isSuspect(ply));
    return this.lastChance >= 0 && this.isSuspect(this.lastChance) ? [this.lastChance, ...others] : others;
  }

  isSuspect(ply: number): boolean {
    const isGuess = this.rivals[ply]?.value.outcome === "unknown" && !this.turns[ply].fault;
    return isGuess && (ply === this.lastChance || this.looksWrong(ply));
  }

  /** Whether a move looks so lost that only a proof of it is lacking for a blunder. */
  looksLikeBlunder(ply: number): boolean {
    const isOpen = this.turns[ply].playedValue.outcome === "unknown";
    return isOpen && this.chances[ply] < SLIM[0] && (this.rivals[ply]?.chance ?? 0) >= FAIR;
  }

  isLastChance(ply: number): boolean {
    return ply === this.lastChance;
  }

  judgementOf(ply: number, isTurning: boolean): Judgement {
    const { fault, playedValue } = this.turns[ply];
    if (fault === "worse") return "blunder";
    if (fault === "late") return playedValue.outcome === "win" ? "slow" : "mistake";
    if (!isTurning && !(this.looksWrong(ply) && this.isBacked(ply))) return "fine";
    return playedValue.outcome === "loss" ? "blunder" : "mistake";
  }

  private looksWrong(ply: number): boolean {
    const gap = (this.rivals[ply]?.chance ?? 0) - this.chances[ply];
    return gap >= (this.turns[ply].playedValue.outcome === "loss" ? FAIR : MISTAKE);
  }

  /** A move that is proven to lose is blamed only once the proofs have had their try at its rival too. */
  private isBacked(ply: number): boolean {
    const rival = this.rivals[ply];
    return rival?.cell !== undefined && (rival.hasSurvived || this.turns[ply].playedValue.outcome !== "loss");
  }

  /**
   * The loser's moves that gave up a chance, in the order that they deserve to be called the turn: the clear falls
   * of its last slide, any that ends a fair chance, and any that ends a slim one. Each kind is from the last back.
   */
  private lostChances(): number[] {
    const { chances, turns } = this;
    const plies = this.losersPlies();
    const rivalAt = (ply: number): number => this.rivals[ply]?.chance ?? 0;
    const ending = (bar: number): number[] =>
      plies.filter((ply) => chances[ply] < bar && rivalAt(ply) >= bar);
    const slideStart = plies.find((ply) => chances[ply] >= POOR) ?? -1;
    return [
      ...plies.filter((ply) => ply > slideStart && rivalAt(ply) >= Math.max(FAIR, chances[ply] + CLEAR_FALL)),
      ...ending(FAIR),
      // A move that loses a position which already looked lost is no blunder.
      ...SLIM.flatMap(ending).filter((ply) => turns[ply].playedValue.outcome !== "loss"),
    ];
  }

  /** From the last back. There are none unless the game's last move is proven to win or lose. */
  private losersPlies(): number[] {
    const last = this.moveCount - 1;
    const { outcome, plies } = this.turns[last].playedValue;
    const loser = outcome === "loss" ? last : last + 1;
    return plies === null ? [] : this.plies().filter((ply) => ply % 2 === loser % 2);
  }

  private plies(): number[] {
    return Array.from({ length: this.moveCount }, (_, back) => this.moveCount - 1 - back);
  }
}

export function chanceFrom(estimate: number): number {
  return Math.round(WHOLE * estimate);
}

export function estimateFrom(chance: number): number {
  return chance / WHOLE;
}

/** Only a proof is certain. */
function chanceOf({ outcome }: Value, guess: number): number {
  return outcome === "unknown" ? Math.max(1, Math.min(WHOLE - 1, guess)) : WHOLE * POINTS[outcome];
}

function rivalOf(turn: Turn, guess?: Alternative): Rival | undefined {
  const { best, bestValue, ruledOut } = turn;
  if (turn.isForced || turn.value.outcome === "loss") return undefined;
  if (best && turn.bestCannotLose && !best.cells.includes(turn.cell)) {
    const isGuessed = bestValue.outcome === "unknown" && best.cells.includes(guess?.cell ?? -1);
    const cell = isGuessed ? guess?.cell : (best.line[0] ?? best.cells[0]);
    const chance = chanceOf(bestValue, Math.max(EVEN, (isGuessed && guess?.chance) || 0));
    return { cell, chance, hasSurvived: true, value: bestValue };
  }
  if (!guess || (guess.cell !== undefined && ruledOut.has(guess.cell))) return undefined;
  const chance = turn.value.outcome === "draw" ? Math.min(EVEN, guess.chance) : guess.chance;
  return { ...guess, chance, value: { outcome: "unknown", plies: null, exact: false } };
}
