import * as z from "zod/mini";
import type { Cell } from "../../cell.ts";
import type { Effort } from "../../effort.ts";
import { PuzzleError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import type { Puzzle } from "../../puzzle.ts";
import { EFFORT_WORK, type Game, type MoveReview, reviewGame } from "../engine/index.ts";
import { gameExample, gameParameters, gameReader } from "../input/read.ts";
import { cellName } from "../notation.ts";
import { gamePicture } from "../picture.ts";
import { cellAt, opponent, type Position, playerOf, rulesKey } from "../position.ts";
import { allowedEffort } from "../question.ts";
import { analysisRequest } from "../request.ts";
import { recoloured, simplestRule } from "../rules/index.ts";
import { type Orientation, orientations } from "../symmetry.ts";
import { refereeAnswerOf } from "../verdict.ts";
import { type ReviewAnswer, reviewAnswer } from "./answer.ts";
import { reviewText } from "./text.ts";

interface ReviewQuestion {
  /** The position after the last move. */
  readonly position: Position;
  /** The game in the orientation in which its moves read smallest. */
  readonly canonical: Game;
  /** For each canonical cell, the caller's cell. */
  readonly source: Uint16Array;
  readonly effort: Effort;
}

const reviewRequest = z.omit(analysisRequest, { board: true, marks: true });

// A board is read like any game, so that it can be refused for what it is.
const readGame = gameReader(analysisRequest, LIMITS.searchedBoardSide);

export const reviewPuzzle: Puzzle<ReviewQuestion, MoveReview[], ReviewAnswer> = {
  schemas: { request: reviewRequest, answer: reviewAnswer },
  example: gameExample([
    [0, 0],
    [0, 1],
    [1, 1],
    [2, 2],
  ]),
  manual: {
    title: "Review",
    about:
      "Values and judges every move of a played game, and finds the move that decided it. One effort covers " +
      `the whole game. A board has at most ${LIMITS.searchedBoardSide} cells a side.`,
    textForm: "The moves in order: a move list, letter moves such as `h8 i9`, or a Piskvork or SGF record.",
    textAnswer: "A line for each move, and a sentence on where the game was decided.",
  },
  parameters: gameParameters(analysisRequest),
  read(input, options) {
    const game = readGame(input, options?.defaults);
    const { position } = game;
    if (position.moves === undefined) {
      throw new PuzzleError(
        "invalid_input",
        'A review needs the order of the moves, which a board does not show. Send "moves" or a record.',
        { field: "board" },
      );
    }
    const effort = allowedEffort(game.effort, options?.maxEffort ?? "deep");
    const { rows, cols, source, cells } = smallestGame(position, position.moves);
    const rules = { rows, cols, k: position.k, rule: recoloured(simplestRule(position), position.first) };
    return { position, canonical: { rules, cells, isOver: position.over }, source, effort };
  },
  key: ({ canonical: { rules, cells }, effort }) => `review ${effort} ${rulesKey(rules)} ${cells}`,
  solve: ({ canonical, effort }, shouldStop) => reviewGame(canonical, EFFORT_WORK[effort], shouldStop),
  answer: reviewAnswerOf,
  text: (answer, { position }) => reviewText(answer, (cell) => cellName(position, cell)),
  picture(answer, question) {
    const blunders = answer.review.filter(({ judgement }) => judgement === "blunder").map(({ move }) => move);
    return gamePicture(answer, question, blunders);
  },
};

/** All rotations and reflections of a game agree on this one. */
function smallestGame(position: Position, moves: readonly number[]): Orientation & { cells: number[] } {
  return orientations(position)
    .map((turned) => ({
      ...turned,
      cells: moves.map((cell) => turned.source.indexOf(cell)),
    }))
    .reduce((best, other) => {
      const differs = best.cells.findIndex((cell, ply) => cell !== other.cells[ply]);
      return differs >= 0 && other.cells[differs] < best.cells[differs] ? other : best;
    });
}

function reviewAnswerOf(
  { position, canonical, source }: ReviewQuestion,
  reviews: MoveReview[],
): ReviewAnswer {
  const callersCell = (cell: number): Cell => cellAt(source[cell], position.cols);
  const players = [playerOf(position.first), playerOf(opponent(position.first))];
  const lastBlunder = reviews.findLastIndex(({ judgement }) => judgement === "blunder");
  return {
    ...refereeAnswerOf(position),
    decisiveMove: lastBlunder < 0 ? null : lastBlunder,
    review: reviews.map(({ better, ...review }, ply) => ({
      move: callersCell(canonical.cells[ply]),
      player: players[ply % 2],
      ...review,
      better: better === null ? null : callersCell(better),
    })),
  };
}
