import { guessAmong, type PlayersAdviser, startWork } from "./adviser.ts";
import { type Alternative, chanceFrom, Opinions } from "./opinion.ts";
import type { Guess } from "./play/deepening.ts";
import { Player } from "./play/player.ts";
import { estimateOf } from "./play/score.ts";
import type { Challenge, Game, PlayedGame, Turn } from "./proof/index.ts";
import type { WorkMeter } from "./work.ts";

/** Of the work that is left, what the hearing of the loser's last chance may take. */
const LAST_CHANCE_SHARE = 0.6;
/** A hearing takes rounds that double, up to this many. Most suspects are cleared in the first. */
const ROUNDS = 4;
/** Of a round, what the player takes to choose the better move. The rest is for refuting it. */
const CHOICE_SHARE = 0.45;
/** Where the move played looks lost, the attempt to prove that gets this share of a hearing's work on top. */
const PLAYED_SHARE = 0.6;
/** The least work of a round, in set-ups of a search. Less would be no real attempt. */
const LEAST_ROUND = 3;

/** What forming the opinions costs for each turn. */
const TURN_WORK = 300;

/** Looks for better moves where the proofs leave that open, and then tries to refute them. */
export class Critic {
  private readonly game: Game;
  private readonly proof: PlayedGame<PlayersAdviser>;
  private readonly meter: WorkMeter;
  private readonly alternatives: (Alternative | undefined)[] = [];

  constructor(game: Game, proof: PlayedGame<PlayersAdviser>, meter: WorkMeter) {
    this.game = game;
    this.proof = proof;
    this.meter = meter;
  }

  opinions(): Opinions {
    const { turns } = this.proof;
    this.meter.charge(TURN_WORK * turns.length);
    return new Opinions(turns, this.game.cells.length, this.alternatives);
  }

  /** Guesses at the best move that was not played, in every open position. */
  survey(work: number): void {
    const { meter, game } = this;
    const { turns } = this.proof;
    const open = [...turns.keys()].filter(
      (ply) => turns[ply].value.outcome === "unknown" && !turns[ply].isForced,
    );
    if (open.length === 0) return;
    const workEach = work / open.length;
    const player = new Player(game.start, meter, work / 4);
    for (const cell of game.cells) player.play(cell);
    // Backwards, so that the player remembers what each move led to.
    for (let played = game.cells.length; open.length > 0; ) {
      const ply = open.pop() as number;
      for (; played > ply; played--) player.undo();
      this.alternatives[ply] =
        workEach > 2 * startWork(game.start)
          ? alternativeOf(guessAmong(player, meter, workEach, isOpenAt(turns[ply])))
          : {
              chance: chanceFrom(estimateOf(player.search.evaluation.score(player.side))),
              hasSurvived: false,
            };
    }
  }

  /** Hears each suspect until `limit` is spent. Where one is cleared, an earlier move often takes its place. */
  hearSuspects(limit: number): void {
    const heard = new Set<number>();
    // A move that was cleared, or had only a short hearing, may yet become the last chance. It then gets a full one.
    const heardInFull = new Set<number>();
    while (limit - this.meter.spent > 2 * this.leastRound) {
      const opinions = this.opinions();
      const waiting = opinions.suspects.filter(
        (ply) => !(opinions.isLastChance(ply) ? heardInFull : heard).has(ply),
      );
      if (waiting.length === 0) return;
      const [ply] = waiting;
      const isLastChance = opinions.isLastChance(ply);
      const share = isLastChance ? LAST_CHANCE_SHARE : 1 / (waiting.length + 2);
      this.hear(ply, share * (limit - this.meter.spent), limit);
      heard.add(ply);
      if (isLastChance && this.opinions().isLastChance(ply)) heardInFull.add(ply);
    }
  }

  private get leastRound(): number {
    return LEAST_ROUND * this.proof.setupWork + 2 * startWork(this.game.start);
  }

  private hear(ply: number, work: number, limit: number): void {
    const { meter } = this;
    const { cell } = this.proof.turns[ply];
    this.proof.reopen(ply, (adviser, challenge) => {
      this.tryRivals(ply, work, limit, adviser, challenge);
      if (!this.opinions().looksLikeBlunder(ply)) return;
      const more = Math.min(work, limit - meter.spent) * PLAYED_SHARE;
      adviser.guess(more * CHOICE_SHARE, (other) => other === cell);
      challenge(cell, more * (1 - CHOICE_SHARE));
    });
  }

  /** Chooses a better move and tries to refute it, ever harder. A move that is refuted makes way for the next. */
  private tryRivals(
    ply: number,
    work: number,
    limit: number,
    adviser: PlayersAdviser,
    challenge: Challenge,
  ): void {
    const { meter, alternatives, leastRound } = this;
    const turn = this.proof.turns[ply];
    const end = meter.spent + work;
    for (let round = Math.max(leastRound, work / (2 ** ROUNDS - 1)); round <= limit - meter.spent; ) {
      const guess = adviser.guess(round * CHOICE_SHARE, isOpenAt(turn));
      alternatives[ply] = alternativeOf(guess);
      if (!guess || !this.opinions().isSuspect(ply)) return;
      challenge(guess.cell, round * (1 - CHOICE_SHARE));
      if (turn.value.outcome !== "unknown") return;
      if (turn.ruledOut.has(guess.cell)) {
        round = Math.max(leastRound, Math.min(round, (limit - meter.spent) / 4));
        continue;
      }
      alternatives[ply] = alternativeOf(guess, true);
      if (end - meter.spent < round) return;
      round = Math.min(2 * round, end - meter.spent);
    }
  }
}

/** Which moves could still be the better one. Those that are proven not to lose come before any other. */
function isOpenAt({ best, bestCannotLose, cannotLose, ruledOut }: Turn): (cell: number) => boolean {
  const safe = bestCannotLose && !cannotLose ? new Set(best?.cells) : undefined;
  return (cell) => !ruledOut.has(cell) && (safe?.has(cell) ?? true);
}

function alternativeOf(guess?: Guess, hasSurvived = false): Alternative | undefined {
  return guess && { cell: guess.cell, chance: chanceFrom(estimateOf(guess.score)), hasSurvived };
}
