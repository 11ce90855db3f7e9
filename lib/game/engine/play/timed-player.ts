import { boardWith, type Rules } from "../../position.ts";
import { WORK_PER_MILLISECOND, WorkMeter } from "../work.ts";
import { Player } from "./player.ts";

/** The longest thought that the memory is sized for. */
const LONGEST_MILLISECONDS = 4000;

/** A mark, and whether it is the timed player's own. */
export type Stone = readonly [cell: number, isOwn: boolean];

/** A search for one move, which goes on for as long as it is asked to. */
export interface Thought {
  /** Thinks until `deadline`, as `performance.now` counts it, and returns whether more time could help. */
  until(deadline: number): boolean;
  readonly cell: number;
  /** Above 0 if it seems to stand better than its opponent. */
  readonly score: number;
}

/** Plays one side against the clock. It keeps its memory from move to move, so its moves are not repeatable. */
export class TimedPlayer {
  private readonly meter = new WorkMeter();
  private readonly player: Player;

  /** Its own marks are the X of `rules`. */
  constructor(rules: Rules) {
    this.player = new Player(boardWith(rules), this.meter, LONGEST_MILLISECONDS * WORK_PER_MILLISECOND);
  }

  /** Starts on its next move, given every stone in the order of play. There must be a legal cell. */
  think(stones: readonly Stone[]): Thought {
    const { meter, player } = this;
    player.board.undoTo(0);
    for (const [cell, isOwn] of stones) player.board.play(cell, isOwn ? 0 : 1);
    const thought = player.think();
    return {
      until(deadline) {
        if (thought.hasChoice) meter.before(deadline, (work) => thought.advance(work));
        return thought.hasChoice && !thought.isDone;
      },
      get cell() {
        return thought.best.cell;
      },
      get score() {
        return thought.best.score;
      },
    };
  }
}
