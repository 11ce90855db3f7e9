import { THREAT_COUNT } from "../lib/game/engine/board/shape-combinations.ts";
import { HIDDEN, PRECISION, type Weights, WIDTH } from "../lib/game/engine/play/weights.ts";
import type { Random } from "../lib/random.ts";
import { CombinationTable, type Learned, type Model, type Start, Tensor } from "./descent.ts";
import { IS_COUNTED, type ScoreLesson } from "./lessons.ts";

const INPUTS = 2 * WIDTH;

type EvaluationWeights = Pick<
  Weights,
  "embedding" | "hidden" | "hiddenBias" | "output" | "direct" | "threats"
>;

/** The evaluation's network in floating point, with its slopes. The loss is the cross-entropy, in bits. */
export class EvaluationModel implements Model<ScoreLesson> {
  readonly parts: readonly Learned[];
  /** The model whose embedding describes the opponent's cells. */
  rival: EvaluationModel = this;
  private readonly embedding: CombinationTable;
  private readonly hidden: Tensor;
  private readonly hiddenBias: Tensor;
  private readonly output: Tensor;
  private readonly direct: Tensor;
  private readonly threats: Tensor;
  private readonly inputs = new Float64Array(INPUTS);
  private readonly inputSlopes = new Float64Array(INPUTS);
  private readonly units = new Float64Array(HIDDEN);

  /** It starts from the `earlier` weights and stays near them, if there are any. */
  constructor(random: Random, decay: number, earlier?: EvaluationWeights) {
    const start = (part: keyof EvaluationWeights, size: number): Start =>
      earlier?.[part].map((weight) => weight / PRECISION) ??
      (size === 0 ? [] : () => (size * (random(2001) - 1000)) / 1000);
    this.embedding = new CombinationTable(WIDTH, 1, decay, start("embedding", 0.01));
    this.hidden = new Tensor(HIDDEN * INPUTS, decay / 8, start("hidden", 0.3));
    this.hiddenBias = new Tensor(HIDDEN, 0, start("hiddenBias", 0));
    this.output = new Tensor(HIDDEN, decay / 8, start("output", 0.3));
    this.direct = new Tensor(INPUTS, decay / 8, start("direct", 0.1));
    this.threats = new Tensor(THREAT_COUNT * THREAT_COUNT, 0.01, start("threats", 0));
    this.parts = [this.embedding, this.hidden, this.hiddenBias, this.output, this.direct, this.threats];
  }

  study(lesson: ScoreLesson): number {
    const { target } = lesson;
    const expected = 1 / (1 + 2 ** -Math.max(-30, Math.min(30, this.predict(lesson))));
    this.addSlopes(lesson, expected - target);
    return -target * Math.log2(expected) - (1 - target) * Math.log2(1 - expected);
  }

  /** The log-odds of a win, in doublings. */
  predict({ counts, split, threats }: ScoreLesson): number {
    const { inputs, units } = this;
    const hidden = this.hidden.values;
    inputs.fill(0);
    for (let at = 0; at < counts.length; at += 2) {
      const first = at < split ? 0 : WIDTH;
      const embedding = (at < split ? this : this.rival).embedding.values;
      const row = WIDTH * counts[at];
      const count = counts[at + 1];
      for (let lane = 0; lane < WIDTH; lane++) inputs[first + lane] += count * embedding[row + lane];
    }
    let odds = this.threats.values[threats];
    for (let input = 0; input < INPUTS; input++) odds += this.direct.values[input] * inputs[input];
    for (let unit = 0; unit < HIDDEN; unit++) {
      let sum = this.hiddenBias.values[unit];
      for (let input = 0; input < INPUTS; input++) sum += hidden[INPUTS * unit + input] * inputs[input];
      units[unit] = Math.max(0, sum);
      odds += this.output.values[unit] * units[unit];
    }
    return odds;
  }

  weights(): EvaluationWeights {
    const rounded = ({ values }: Learned): number[] =>
      Array.from(values, (value) => Math.round(PRECISION * value));
    return {
      embedding: rounded(this.embedding).map((weight, at) =>
        IS_COUNTED[Math.floor(at / WIDTH)] ? weight : 0,
      ),
      hidden: rounded(this.hidden),
      hiddenBias: rounded(this.hiddenBias),
      output: rounded(this.output),
      direct: rounded(this.direct),
      threats: rounded(this.threats),
    };
  }

  private addSlopes({ counts, split, threats }: ScoreLesson, error: number): void {
    const { inputs, inputSlopes, units } = this;
    const { values: hidden, slopes: hiddenSlopes } = this.hidden;
    this.threats.slopes[threats] += error;
    for (let input = 0; input < INPUTS; input++) {
      this.direct.slopes[input] += error * inputs[input];
      inputSlopes[input] = error * this.direct.values[input];
    }
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (units[unit] === 0) continue;
      const slope = error * this.output.values[unit];
      this.output.slopes[unit] += error * units[unit];
      this.hiddenBias.slopes[unit] += slope;
      for (let input = 0; input < INPUTS; input++) {
        hiddenSlopes[INPUTS * unit + input] += slope * inputs[input];
        inputSlopes[input] += slope * hidden[INPUTS * unit + input];
      }
    }
    for (let at = 0; at < counts.length; at += 2) {
      const first = at < split ? 0 : WIDTH;
      const embeddingSlopes = (at < split ? this : this.rival).embedding.slopes;
      const row = WIDTH * counts[at];
      const count = counts[at + 1];
      for (let lane = 0; lane < WIDTH; lane++)
        embeddingSlopes[row + lane] += count * inputSlopes[first + lane];
    }
  }
}
