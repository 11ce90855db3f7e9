import { offsetNumber } from "../lib/game/engine/play/order.ts";
import { FARTHEST, RATING_PER_DOUBLING, type Weights } from "../lib/game/engine/play/weights.ts";
import { CombinationTable, type Learned, type Model, Tensor } from "./descent.ts";
import { MOVE_FEATURES, type MoveLesson } from "./lessons.ts";
import { GOMOKU } from "./self-play.ts";

const FAR = offsetNumber(FARTHEST, 0);

type OrderWeights = Pick<Weights, "ownMove" | "otherMove" | "lastMove" | "moveBefore" | "edge">;

/** A softmax over the candidates' ratings. The loss is the surprise at the chosen move, in bits. */
export class OrderModel implements Model<MoveLesson> {
  /** In the order of a lesson's features. */
  readonly parts: readonly Learned[];
  private readonly odds = new Float64Array(GOMOKU.cells.length);

  /** It starts from the `earlier` weights and stays near them, if there are any. */
  constructor(decay: number, earlier?: OrderWeights) {
    const start = (part: keyof OrderWeights): number[] | undefined =>
      earlier?.[part].map((weight) => weight / RATING_PER_DOUBLING);
    this.parts = [
      new CombinationTable(1, 2, decay, start("ownMove")),
      new CombinationTable(1, 2, decay, start("otherMove")),
      new Tensor(FAR + 1, 0.01, start("lastMove")),
      new Tensor(FAR + 1, 0.01, start("moveBefore")),
      new Tensor(FARTHEST + 1, 0.01, start("edge")),
    ];
  }

  study({ features }: MoveLesson): number {
    const { odds } = this;
    const [own, other, last, before, edge] = this.parts;
    let total = 0;
    for (let at = 0, move = 0; at < features.length; at += MOVE_FEATURES, move++) {
      const shapes = own.values[features[at]] + other.values[features[at + 1]];
      const place =
        last.values[features[at + 2]] + before.values[features[at + 3]] + edge.values[features[at + 4]];
      odds[move] = Math.exp(Math.LN2 * (shapes + place));
      total += odds[move];
    }
    for (let at = 0, move = 0; at < features.length; at += MOVE_FEATURES, move++) {
      const error = odds[move] / total - (move === 0 ? 1 : 0);
      own.slopes[features[at]] += error;
      other.slopes[features[at + 1]] += error;
      last.slopes[features[at + 2]] += error;
      before.slopes[features[at + 3]] += error;
      edge.slopes[features[at + 4]] += error;
    }
    return Math.log2(total / odds[0]);
  }

  weights(): OrderWeights {
    const [own, other, last, before, edge] = this.parts;
    const rounded = ({ values }: Learned, zero = 0): number[] =>
      Array.from(values, (value) => Math.round(RATING_PER_DOUBLING * (value - zero)));
    return {
      ownMove: rounded(own),
      otherMove: rounded(other),
      // The player adds nothing for a move that is far away.
      lastMove: rounded(last, last.values[FAR]),
      moveBefore: rounded(before, before.values[FAR]),
      edge: rounded(edge),
    };
  }
}
