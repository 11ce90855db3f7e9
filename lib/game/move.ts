import { LIMITS } from "../limits.ts";
import type { Puzzle, ShouldStop } from "../puzzle.ts";
import { type Random, seededRandom } from "../random.ts";
import { type MoveAnswer, moveAnswer } from "./answers.ts";
import { type Allowance, type Choice, choicesAt, EFFORT_WORK, TOP_LEVEL } from "./engine/index.ts";
import { GAME_TEXT_FORM, gameExample, gameParameters, gameReader } from "./input/read.ts";
import { positionAfterMove } from "./legality.ts";
import { effectsOf } from "./makes.ts";
import { cellName } from "./notation.ts";
import { gamePicture } from "./picture.ts";
import { boardKey, cellAt } from "./position.ts";
import { type SearchQuestion, searchQuestion } from "./question.ts";
import { levelNumber, moveRequest } from "./request.ts";
import { refereeAnswerOf } from "./verdict.ts";

interface MoveQuestion extends SearchQuestion {
  /** From 1 to 10. */
  readonly level: number;
  readonly seed: number;
}

const readGame = gameReader(moveRequest, LIMITS.searchedBoardSide);

/** The solution is every move that the level may play, so that all seeds share it. */
export const movePuzzle: Puzzle<MoveQuestion, Choice[], MoveAnswer> = {
  schemas: { request: moveRequest, answer: moveAnswer },
  example: gameExample([[0, 0]]),
  manual: {
    title: "Move",
    about:
      "Plays for whoever is next, and referees the position after that move. " +
      "A finished game gets `move: null` and its verdict, so a bot needs one call a turn.",
    textForm: GAME_TEXT_FORM,
    textAnswer: "The move's row and column, or the verdict if the game is over.",
  },
  parameters: gameParameters(moveRequest),
  read(input, options) {
    const { position, effort, level, seed } = readGame(input, options?.defaults);
    const number = levelNumber(level);
    const asked = number === TOP_LEVEL ? effort : "quick";
    return { ...searchQuestion(position, asked, options?.maxEffort), level: number, seed };
  },
  key: ({ canonical, level, effort }) => `move ${level} ${effort} ${boardKey(canonical)}`,
  solve: (question, shouldStop) => choicesFor(question, EFFORT_WORK[question.effort], shouldStop),
  solveInTime: choicesFor,
  answer({ position, source, seed }, choices) {
    if (position.over) {
      const nothing = { move: null, tactic: null, makes: [], stops: [], outcome: null, estimate: null };
      return { ...nothing, ...refereeAnswerOf(position) };
    }
    const [choice, , tactic, outcome, estimate] = pick(choices, seededRandom([seed, ...position.cells]));
    const cell = source[choice];
    return {
      move: cellAt(cell, position.cols),
      tactic,
      ...effectsOf(position, cell, position.turn),
      outcome,
      estimate,
      ...refereeAnswerOf(positionAfterMove(position, cell)),
    };
  },
  text: ({ move, verdict }, { position }) => (move ? cellName(position, move) : verdict),
  picture: gamePicture,
};

function choicesFor(
  { position, canonical, level }: MoveQuestion,
  allowance: Allowance,
  shouldStop?: ShouldStop,
): Choice[] {
  return position.over ? [] : choicesAt(level, canonical, allowance, shouldStop);
}

function pick(choices: readonly Choice[], random: Random): Choice {
  let ticket = random(choices.reduce((total, [, weight]) => total + weight, 0));
  let index = 0;
  for (; ticket >= choices[index][1]; index++) ticket -= choices[index][1];
  return choices[index];
}
