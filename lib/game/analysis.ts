import type { Cell } from "../cell.ts";
import { LIMITS } from "../limits.ts";
import type { Puzzle, ShouldStop } from "../puzzle.ts";
import { analysisText } from "./analysis-text.ts";
import { type AnalysisAnswer, analysisAnswer } from "./answers.ts";
import { type Allowance, type Analysis, analyzeBoard, EFFORT_WORK } from "./engine/index.ts";
import { GAME_TEXT_FORM, gameExample, gameParameters, gameReader } from "./input/read.ts";
import { gamePicture } from "./picture.ts";
import { boardKey, cellAt } from "./position.ts";
import { type SearchQuestion, searchQuestion } from "./question.ts";
import { analysisRequest } from "./request.ts";
import { refereeAnswerOf } from "./verdict.ts";

const readGame = gameReader(analysisRequest, LIMITS.searchedBoardSide);

/** The solution is `null` for a finished game. */
export const analysisPuzzle: Puzzle<SearchQuestion, Analysis | null, AnalysisAnswer> = {
  schemas: { request: analysisRequest, answer: analysisAnswer },
  example: gameExample([
    [0, 0],
    [0, 1],
  ]),
  manual: {
    title: "Analysis",
    about:
      "Values the position and each legal move under perfect play. An outcome is proven or it is `unknown`. " +
      `A board has at most ${LIMITS.searchedBoardSide} cells a side.`,
    textForm: GAME_TEXT_FORM,
    textAnswer: "A sentence on the position, above a grid of each move's value.",
  },
  parameters: gameParameters(analysisRequest),
  read(input, options) {
    const { position, effort } = readGame(input, options?.defaults);
    return searchQuestion(position, effort, options?.maxEffort);
  },
  key: ({ canonical, effort }) => `analysis ${effort} ${boardKey(canonical)}`,
  solve: (question, shouldStop) => analysisOf(question, EFFORT_WORK[question.effort], shouldStop),
  solveInTime: analysisOf,
  answer: analysisAnswerOf,
  text: analysisText,
  picture: gamePicture,
};

function analysisOf(
  { position, canonical }: SearchQuestion,
  allowance: Allowance,
  shouldStop?: ShouldStop,
): Analysis | null {
  return position.over ? null : analyzeBoard(canonical, allowance, shouldStop);
}

function analysisAnswerOf({ position, source }: SearchQuestion, analysis: Analysis | null): AnalysisAnswer {
  const referee = refereeAnswerOf(position);
  if (analysis === null) {
    return {
      ...referee,
      outcome: null,
      plies: null,
      exact: true,
      estimate: null,
      bestMove: null,
      continuation: [],
      values: [],
    };
  }
  const callersCell = (cell: number): Cell => cellAt(source[cell], position.cols);
  return {
    ...referee,
    ...analysis.value,
    estimate: analysis.estimate,
    bestMove: callersCell(analysis.groups[0].cells[0]),
    continuation: analysis.continuation.map(callersCell),
    values: analysis.groups.flatMap(({ value, estimate, cells }) =>
      cells.map((cell) => ({ move: callersCell(cell), ...value, estimate })),
    ),
  };
}
