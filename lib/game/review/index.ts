import type { Cell } from "../../cell.ts";
import type { Effort } from "../../effort.ts";
import { PuzzleError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import type { Puzzle } from "../../puzzle.ts";
import { type Advice, type Game, type GameReview, REVIEW_WORK, reviewGame } from "../engine/index.ts";
import { gameExample, gameParameters, gameReader } from "../input/read.ts";
import { effectsOf } from "../makes.ts";
import { gamePicture } from "../picture.ts";
import {
  type Board,
  boardKey,
  boardWith,
  cellAt,
  EMPTY,
  type Mark,
  O,
  type Position,
  playerOf,
  X,
} from "../position.ts";
import { allowedEffort } from "../question.ts";
import { analysisRequest } from "../request.ts";
import { recoloured, simplestRule } from "../rules/index.ts";
import { orientations } from "../symmetry.ts";
import { refereeAnswerOf } from "../verdict.ts";
import { type ReviewAnswer, type ReviewedMove, reviewAnswer } from "./answer.ts";
import { reasonFor } from "./reason.ts";
import { reviewRecord } from "./record.ts";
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

const readGame = gameReader(analysisRequest, LIMITS.searchedBoardSide);

export const reviewPuzzle: Puzzle<ReviewQuestion, GameReview, ReviewAnswer> = {
  schemas: { request: analysisRequest, answer: reviewAnswer },
  example: gameExample([
    [0, 0],
    [0, 1],
    [1, 1],
    [2, 2],
  ]),
  manual: {
    title: "Review",
    about:
      "Values and judges every move of a played game, says why, and finds where it turned. One effort covers " +
      `the whole game. A board has at most ${LIMITS.searchedBoardSide} cells a side.`,
    textForm: "The moves in order: a move list, letter moves such as `h8 i9`, or a Piskvork or SGF record.",
    textAnswer:
      "A line for each move, with the reason for each criticism, and a sentence on where the game turned.",
  },
  parameters: gameParameters(analysisRequest),
  read(input, options) {
    const game = readGame(input, options?.defaults);
    const { position } = game;
    if (position.moves === undefined) {
      throw new PuzzleError(
        "invalid_input",
        'A review needs the order of the moves, which a board does not show. Send "moves", alone or with it, or a record.',
        { field: "board" },
      );
    }
    const effort = allowedEffort(game.effort, options?.maxEffort ?? "deep");
    return { position, ...smallestGame(position, position.moves), effort };
  },
  key: ({ canonical: { start, cells }, effort }) => `review ${effort} ${boardKey(start)} ${cells}`,
  solve: ({ canonical, effort }, shouldStop) => reviewGame(canonical, REVIEW_WORK[effort], shouldStop),
  answer: reviewAnswerOf,
  text: (answer, { position }) => reviewText(answer, position),
  sgf: (answer, { position }) => reviewRecord(answer, position, startOf(position).cells),
  picture(answer, question) {
    const blunders = answer.review.filter(({ judgement }) => judgement === "blunder").map(({ move }) => move);
    return gamePicture(answer, question, blunders);
  },
};

/** The board on which the first of the moves was played, as a copy, and who played it. */
function startOf(position: Position): Board & { readonly turn: Mark } {
  const { start, first } = position;
  return { ...boardWith(position, start?.cells.slice()), turn: start?.turn ?? first };
}

/** All rotations, reflections and colourings of a game agree on this one. */
function smallestGame(
  position: Position,
  moves: readonly number[],
): Pick<ReviewQuestion, "canonical" | "source"> {
  const { cells, turn: opener } = startOf(position);
  const marks = cells.map((mark) => (mark === EMPTY ? EMPTY : mark === opener ? X : O));
  const { rows, cols, source, spelling } = orientations(position)
    .map((turned) => ({
      ...turned,
      spelling: [
        ...moves.map((cell) => turned.source.indexOf(cell)),
        ...turned.source.map((cell) => marks[cell]),
      ],
    }))
    .reduce((best, other) => {
      const differs = best.spelling.findIndex((value, at) => value !== other.spelling[at]);
      return differs >= 0 && other.spelling[differs] < best.spelling[differs] ? other : best;
    });
  const rules = { rows, cols, k: position.k, rule: recoloured(simplestRule(position), opener) };
  const start = boardWith(rules, Uint8Array.from(spelling.slice(moves.length)));
  return { canonical: { start, cells: spelling.slice(0, moves.length), isOver: position.over }, source };
}

function reviewAnswerOf(
  { position, canonical, source }: ReviewQuestion,
  { moves, turningMove }: GameReview,
): ReviewAnswer {
  const board = startOf(position);
  const place = (cell: number): Cell => cellAt(cell, position.cols);
  const entries = moves.map((review, ply): ReviewedMove => {
    const { advice: canonicalAdvice, judgement, ...value } = review;
    const advice = canonicalAdvice && turned(canonicalAdvice, source);
    const cell = source[canonical.cells[ply]];
    const mark = position.cells[cell] as Mark;
    const entry = {
      move: place(cell),
      player: playerOf(mark),
      ...value,
      ...effectsOf(board, cell, mark),
      judgement,
      line: advice?.line.map(place) ?? [],
      better: advice ? place(advice.better) : null,
      betterValue: advice?.betterValue ?? null,
      betterLine: advice?.betterLine.map(place) ?? [],
      reason: advice ? reasonFor({ board, mark, cell, review, advice }, position) : null,
    };
    board.cells[cell] = mark;
    return entry;
  });
  const lastBlunder = moves.findLastIndex(({ judgement }) => judgement === "blunder");
  return {
    ...refereeAnswerOf(position),
    decisiveMove: lastBlunder < 0 ? null : lastBlunder,
    turningMove,
    review: entries,
  };
}

/** The same advice, in the caller's cells. */
function turned({ better, betterValue, betterLine, line, reply }: Advice, source: Uint16Array): Advice {
  return {
    better: source[better],
    betterValue,
    betterLine: betterLine.map((cell) => source[cell]),
    line: line.map((cell) => source[cell]),
    reply: reply === undefined ? undefined : source[reply],
  };
}
