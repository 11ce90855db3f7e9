import { Argument } from "commander";
import * as z from "zod/mini";
import {
  analysisPuzzle,
  type Fields,
  formatsOf,
  movePuzzle,
  type Puzzle,
  readFormat,
  readParameters,
  refereePuzzle,
  render,
  reviewPuzzle,
  sheetPuzzle,
} from "#solvers";
import { parameterSchemas } from "../infra/build/parameter-schemas.ts";
import { described } from "../lib/schema.ts";
import type { Subcommand } from "./command.ts";
import { readGame, readText } from "./input.ts";

const DEFAULT_FORMAT = "text";

interface Input {
  readonly details: string;
  read(file: string | undefined, flagged: Fields): Promise<unknown>;
}

const GAME: Input = {
  read: readGame,
  details: `Flags alone are enough: with --moves or --board nothing is read, and with other
flags and no input the board is empty.`,
};

const SHEETS: Input = { read: readText, details: "A field in the input wins over the same field as a flag." };

function solver(summary: string, puzzle: Puzzle, input: Input): Subcommand {
  const forms = `${puzzle.manual.textForm} Or a JSON request. Without it, or with -, stdin is read.`;
  return {
    summary,
    details: input.details,
    operands: [new Argument("[file]", forms)],
    flags: {
      ...parameterSchemas(puzzle.schemas.request, puzzle.parameters),
      format: described(z._default(z.enum(formatsOf(puzzle)), DEFAULT_FORMAT), "What to print."),
    },
    async run({ format: formatName = DEFAULT_FORMAT, ...flags }, [file]) {
      const format = readFormat(formatName, formatsOf(puzzle));
      const defaults = readParameters(puzzle.parameters, Object.entries(flags));
      const question = puzzle.read(await input.read(file, defaults), { defaults });
      process.stdout.write(`${render(puzzle, question, puzzle.solve(question), format).trimEnd()}\n`);
    },
  };
}

export const referee = solver("Print a game's verdict: A, B, Draw or Pending.", refereePuzzle, GAME);
export const analyze = solver("Print the proven value of every move.", analysisPuzzle, GAME);
export const move = solver("Print a move to play, as row and column.", movePuzzle, GAME);
export const review = solver("Judge every move of a game that was played.", reviewPuzzle, GAME);
export const sheet = solver("Decide an Ideal Sheet puzzle: Yes or No.", sheetPuzzle, SHEETS);
