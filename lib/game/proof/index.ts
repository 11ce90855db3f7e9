import * as z from "zod/mini";
import type { Cell } from "../../cell.ts";
import { LIMITS } from "../../limits.ts";
import type { Puzzle } from "../../puzzle.ts";
import { analysisPuzzle } from "../analysis.ts";
import { type Body, EFFORT_WORK, type PieceQuestion, proveBoard, solvePiece } from "../engine/index.ts";
import { gameReader } from "../input/read.ts";
import { gamePicture } from "../picture.ts";
import { boardKey, cellAt } from "../position.ts";
import { type SearchQuestion, searchQuestion } from "../question.ts";
import { analysisRequest } from "../request.ts";
import { refereeAnswerOf } from "../verdict.ts";
import { type ProofAnswer, proofAnswer, type Variation } from "./answer.ts";
import { frameOf } from "./frame.ts";
import { pieceField, pieceName, pieceQuestion } from "./piece.ts";
import { proofRecord, proofText } from "./text.ts";
import { mapMoves, variationsOf } from "./variations.ts";

export interface ProofQuestion extends SearchQuestion {
  /** The most characters that the certificate may have. */
  readonly room: number;
  readonly namesEffort: boolean;
  readonly piece?: PieceQuestion;
}

interface Solution extends Pick<ProofAnswer, "outcome" | "plies" | "piece"> {
  readonly proof?: {
    readonly steps: string;
    readonly strategies: Body["strategies"];
    readonly variations: Variation<number> | null;
  };
}

const proofRequest = z.extend(analysisRequest, { piece: pieceField });
const readGame = gameReader(proofRequest, LIMITS.searchedBoardSide);

export const proofPuzzle: Puzzle<ProofQuestion, Solution, ProofAnswer> = {
  schemas: { request: proofRequest, answer: proofAnswer },
  example: analysisPuzzle.example,
  manual: {
    title: "Proof",
    about:
      "Proves the position's outcome, and writes the proof out: as a certificate that `gridjudge verify` checks by " +
      "the rules alone, and as variations for people.",
    textForm: analysisPuzzle.manual.textForm,
    textAnswer: "The claim in words, above the variations.",
  },
  parameters: { ...analysisPuzzle.parameters, piece: String },
  read(input, options) {
    const { position, effort, piece } = readGame(input, options?.defaults);
    return {
      ...searchQuestion(position, effort, options?.maxEffort),
      room: options?.room ?? LIMITS.certificateText,
      namesEffort: effort !== undefined,
      piece: piece === undefined ? undefined : pieceQuestion(position, piece),
    };
  },
  key: ({ canonical, effort, room, piece }) =>
    `proof ${effort} ${room} ${piece ? `piece ${pieceName(piece)} ${boardKey(piece.board)}` : boardKey(canonical)}`,
  solve({ position, canonical, effort, room, piece }, shouldStop) {
    if (piece) {
      // A piece is JSON inside JSON, so its quotes and line ends are escaped once more than a certificate's.
      const solved = solvePiece(piece, EFFORT_WORK[effort], 0.75 * room, shouldStop);
      return { outcome: "unknown", plies: null, piece: JSON.stringify(solved) };
    }
    if (position.over) return { outcome: null, plies: null };
    const { value, body } = proveBoard(canonical, EFFORT_WORK[effort], room, shouldStop);
    if (body === null) return { outcome: value.outcome, plies: value.plies };
    const { steps, strategies, plies } = body;
    const variations = plies === null ? null : variationsOf(canonical, body);
    return { outcome: value.outcome, plies, proof: { steps: steps.join("\n"), strategies, variations } };
  },
  answer(question, { outcome, plies, proof, piece }) {
    const { position, source } = question;
    const answer = { ...refereeAnswerOf(position), outcome, plies, certificate: null, variations: null };
    if (piece !== undefined) return { ...answer, piece };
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
