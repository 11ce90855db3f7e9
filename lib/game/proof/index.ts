import type { Cell } from "../../cell.ts";
import { LIMITS } from "../../limits.ts";
import type { Puzzle } from "../../puzzle.ts";
import { analysisPuzzle } from "../analysis.ts";
import { type Body, EFFORT_WORK, proveBoard } from "../engine/index.ts";
import { gamePicture } from "../picture.ts";
import { boardKey, cellAt } from "../position.ts";
import type { SearchQuestion } from "../question.ts";
import { refereeAnswerOf } from "../verdict.ts";
import { type ProofAnswer, proofAnswer, type Variation } from "./answer.ts";
import { frameOf } from "./frame.ts";
import { proofRecord, proofText } from "./text.ts";
import { mapMoves, variationsOf } from "./variations.ts";

export interface ProofQuestion extends SearchQuestion {
  /** The most characters that the certificate may have. */
  readonly room: number;
}

interface Solution extends Pick<ProofAnswer, "outcome" | "plies"> {
  readonly proof?: {
    readonly steps: string;
    readonly strategies: Body["strategies"];
    readonly variations: Variation<number> | null;
  };
}

export const proofPuzzle: Puzzle<ProofQuestion, Solution, ProofAnswer> = {
  schemas: { request: analysisPuzzle.schemas.request, answer: proofAnswer },
  example: analysisPuzzle.example,
  manual: {
    title: "Proof",
    about:
      "Proves the position's outcome, and writes the proof out: as a certificate that `gridjudge verify` checks by " +
      "the rules alone, and as variations for people.",
    textForm: analysisPuzzle.manual.textForm,
    textAnswer: "The claim in words, above the variations.",
  },
  parameters: analysisPuzzle.parameters,
  read: (input, options) => ({
    ...analysisPuzzle.read(input, options),
    room: options?.room ?? LIMITS.certificateText,
  }),
  key: ({ canonical, effort, room }) => `proof ${effort} ${room} ${boardKey(canonical)}`,
  solve({ position, canonical, effort, room }, shouldStop) {
    if (position.over) return { outcome: null, plies: null };
    const { value, body } = proveBoard(canonical, EFFORT_WORK[effort], room, shouldStop);
    if (body === null) return { outcome: value.outcome, plies: value.plies };
    const { steps, strategies, plies } = body;
    const variations = plies === null ? null : variationsOf(canonical, body);
    return { outcome: value.outcome, plies, proof: { steps: steps.join("\n"), strategies, variations } };
  },
  answer(question, { outcome, plies, proof }) {
    const { position, source } = question;
    const answer = { ...refereeAnswerOf(position), outcome, plies, certificate: null, variations: null };
    if (proof === undefined || outcome === null || outcome === "unknown") return answer;
    const [first, last] = frameOf(question, outcome, { ...proof, plies });
    const callersCell = (cell: number): Cell => cellAt(source[cell], position.cols);
    return {
      ...answer,
      certificate: `${first}\n${proof.steps}\n${last}\n`,
      variations: proof.variations && mapMoves(proof.variations, callersCell),
    };
  },
  text: proofText,
  picture: (answer, question) => gamePicture(answer, question),
  sgf: proofRecord,
};
