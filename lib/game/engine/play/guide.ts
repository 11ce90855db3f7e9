import type { Board } from "../../position.ts";
import type { Side } from "../board/line-board.ts";
import type { ShapeBoard } from "../board/shape-board.ts";
import type { Guide, SearchingGuide } from "../proof/index.ts";
import { WorkMeter } from "../work.ts";
import { NO_CELL } from "./fours.ts";
import { ABSENT, AT_LEAST } from "./memory.ts";
import { Player } from "./player.ts";
import { MOST_LIKELY } from "./score.ts";
import type { Search } from "./search.ts";

/** What a move's rating gains where the player's search chose it. */
const CHOICE_BONUS = 40;

/** What the player can tell a proof at a glance: its learned guesses and, where it has searched, what it found. */
class GlancingGuide implements Guide {
  readonly board: ShapeBoard;
  protected readonly search: Search;
  private choice = NO_CELL;

  constructor({ board, search }: Player) {
    this.board = board;
    this.search = search;
  }

  face(side: Side, isDefence: boolean): void {
    const { order, memory } = this.search;
    order.face(side, isDefence);
    const entry = memory.find(side);
    this.choice = entry === ABSENT ? NO_CELL : memory.move(entry);
  }

  rate(cell: number): number {
    return this.search.order.rate(cell) + (cell === this.choice ? CHOICE_BONUS : 0);
  }

  score(side: Side): number {
    const { evaluation, memory } = this.search;
    const entry = memory.find(side);
    const isDecided = entry !== ABSENT && Math.abs(memory.score(entry)) > MOST_LIKELY;
    return isDecided ? memory.score(entry) : evaluation.score(side);
  }
}

/** It searches too if it is asked to, on the player's meter. */
export class PlayersGuide extends GlancingGuide implements SearchingGuide {
  private readonly player: Player;

  constructor(player: Player) {
    super(player);
    this.player = player;
  }

  foursFor(side: Side): number[] {
    const length = this.player.foursOf(side);
    return Array.from({ length: (length + 1) >> 1 }, (_, index) => this.search.probe.line[2 * index]);
  }

  winningMove(side: Side, work: number): number {
    const { memory } = this.search;
    const entry = memory.find(side);
    const isWon = entry !== ABSENT && memory.score(entry) > MOST_LIKELY && memory.flags(entry) & AT_LEAST;
    const remembered = isWon ? memory.move(entry) : NO_CELL;
    return remembered === NO_CELL ? this.player.seekWin(side, work) : remembered;
  }
}

/** The guide of a player that has not searched, and never will. */
export function freshGuide(position: Board): Guide {
  return new GlancingGuide(new Player(position, new WorkMeter(), 0));
}
