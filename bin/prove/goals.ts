import type { Claim } from "../../lib/game/certificate/format.ts";
import { EMPTY, OWN, THEIRS } from "../../lib/game/certificate/grid.ts";
import { gridFor, isOpenGame } from "../../lib/game/engine/index.ts";
import { type Board, O, X } from "../../lib/game/position.ts";
import { HOPELESS } from "./costs.ts";
import type { Player } from "./piece.ts";
import { Tree } from "./tree.ts";
import type { Done } from "./worker.ts";

/** What a score gains where a draw is enough. In a game like gomoku, a draw is far harder to prove. */
const DRAW_BONUS = { open: -1500, other: 500 };

/** An outcome, and the trees that would prove it: the mover's first. */
export interface Goal {
  readonly outcome: Claim["outcome"];
  readonly trees: readonly Tree[];
}

/** The three outcomes that a position may have. Work goes to the one that looks easiest to prove. */
export class Goals {
  private readonly goals: readonly Goal[];

  /** `board` has X to move. */
  constructor(board: Board) {
    const bonus = isOpenGame(board) ? DRAW_BONUS.open : DRAW_BONUS.other;
    const treeOf = (player: Player, mustWin: boolean): Tree => {
      const [own, theirs] = player === 0 ? [X, O] : [O, X];
      const view = board.cells.map((mark) => (mark === own ? OWN : mark === theirs ? THEIRS : EMPTY));
      return new Tree(gridFor(board, player), view, player, mustWin, mustWin ? 0 : bonus);
    };
    this.goals = [
      { outcome: "win", trees: [treeOf(0, true)] },
      { outcome: "loss", trees: [treeOf(1, true)] },
      { outcome: "draw", trees: [treeOf(0, false), treeOf(1, false)] },
    ];
  }

  learn(done: Done): void {
    const trees = this.goals.flatMap((goal) => goal.trees);
    for (const tree of trees) if (tree.player === done.task.player) tree.learn(done);
    // What one tree finds the position to be worth, the others take for their first guess.
    const score = trees.find(({ firstScore }) => firstScore !== 0)?.firstScore ?? 0;
    for (const tree of trees) tree.rootScore = tree.player === 0 ? score : -score;
  }

  /** Must follow the pieces of an earlier run. */
  reconnect(): void {
    for (const { trees } of this.goals) for (const tree of trees) tree.reconnect();
  }

  /** The goal that looks cheapest. It is proven if its cost is `PROVEN`. */
  best(): Goal & { readonly cost: number } {
    const best = this.goals
      .map((goal) => ({ ...goal, cost: goal.trees.reduce((sum, { cost }) => sum + cost, 0) }))
      .reduce((cheapest, goal) => (goal.cost < cheapest.cost ? goal : cheapest));
    if (best.cost === HOPELESS)
      throw new Error(
        "The pieces rule out every outcome, so the deployment has given a false answer. The same command goes on without it.",
      );
    return best;
  }
}
