import type { Cell, MoveValue } from "../../../lib/index.ts";
import { counted, withCommas } from "../progress.ts";
import { paragraphs } from "../result.ts";
import { type Exploration, type Scope, valueOfMove } from "./explore.ts";
import type { BotFailure } from "./failure.ts";
import { type Game, movesTo, type Position, type Side } from "./game.ts";

const SCREEN_WIDTH = 80;
const GAP = "   ";
const MOST_LISTED = 4;

const UNSTEADY = `Asked this position alone, it did otherwise. So it plays at random, or keeps
something from one call to the next, or reads a variable that it never set.`;

const cellAsText = (cell: Cell): string => `(${cell.join(", ")})`;

export function passAsText(game: Game, scope: Scope, { tried, slow, played }: Exploration): string {
  const { sides, all, repeat } = scope;
  const { outcome } = game.values(game.start)[0];
  const doomed: Side | undefined = outcome === "draw" ? undefined : outcome === "win" ? "O" : "X";
  const safe = sides.filter((side) => side !== doomed);
  const varied = [...played.values()].filter((moves) => moves.length > 1).length;
  const positions = counted(tried, "position");
  return paragraphs([
    [
      safe.length > 0 && `The bot cannot be beaten, as ${safe.join(" or ")}, and it never lets a win go.`,
      safe.length < sides.length &&
        `As ${doomed} the game is lost from the start, but the bot keeps every draw and win\nthat an opponent allows.`,
      all
        ? `That took all ${positions} with a move to make.`
        : `That took ${positions}: all that any opponent can bring about.`,
    ]
      .filter(Boolean)
      .join("\n"),
    slow.first &&
      `In ${counted(slow.count, "position")} it takes a slower win than it could, first after
${JSON.stringify(movesTo(slow.first))}. To mend that, score a near win above a far one.`,
    repeat === 1
      ? `Each position was asked once. If the bot plays at random, this holds only for
the moves that it made this time: --repeat 20 asks again, and follows them all.`
      : varied === 0
        ? `Each position was asked ${withCommas(repeat)} times, and got the same answer each time.`
        : `Each position was asked ${withCommas(repeat)} times, and ${withCommas(varied)} got more than one answer. All were
followed, but a move that the bot makes only rarely may not have come up.`,
  ]);
}

export function failureAsText(game: Game, { all }: Scope, failure: BotFailure): string {
  const { cause, position, input, values, expected, end, recurs, stderr, mistake } = failure;
  const listed = expected.slice(0, MOST_LISTED).map(cellAsText).join(" or ");
  const more = expected.length > MOST_LISTED ? ` or ${expected.length - MOST_LISTED} more` : "";
  return paragraphs([
    `${headline(failure)} at move ${input.length + 1}${cause === "loses" ? " of this game" : ""}:`,
    boardByBoard(game, position, end),
    `Expected: ${listed}${more}, which ${worth(values[0])}\nGot:      ${answerAsText(game, failure)}`,
    end !== game.start &&
      `The moves, as [row, col] from 0: ${JSON.stringify(movesTo(end))}${
        all ? "\nWith --all, the earlier moves need not be the bot's own." : ""
      }`,
    !recurs && UNSTEADY,
    stderr.trim() && `It also wrote:\n${stderr}`,
    mistake && `Known mistake: ${mistake}`,
  ]);
}

function headline({ cause, words, position: { turn } }: BotFailure): string {
  if (cause === "loses") return `The bot can be beaten. As ${turn}, it goes wrong`;
  if (cause === "misses_win") return `As ${turn}, the bot lets a win go`;
  return `As ${turn}, the bot ${words ?? "gave no legal move"}`;
}

function worth({ outcome, plies, exact }: MoveValue): string {
  if (outcome === "draw") return "draws";
  if (plies === 1) return "wins at once";
  const moves = counted(Math.ceil(Number(plies) / 2), "move");
  return `${outcome === "win" ? "wins" : "loses"} ${exact ? "in" : "within"} ${moves}`;
}

function answerAsText(game: Game, { got, position, values }: BotFailure): string {
  if (got === null) return "nothing";
  if (typeof got === "string") {
    const wanted = `neither a row and a column nor an index from 0 to ${position.cells.length - 1}`;
    return `${got.replaceAll("\n", "\\n")}, which is ${wanted}`;
  }
  const mark = game.markAt(position, got);
  if (mark === ".") return `${cellAsText(got)}, which ${worth(valueOfMove(values, got))}`;
  return `${cellAsText(got)}, which is ${mark ? "taken" : "off the board: rows and columns count from 0"}`;
}

/** The boards side by side, one for each move, with that of the wrong move flagged. */
function boardByBoard(game: Game, asked: Position, end: Position): string {
  const boards: string[][] = [];
  const drawn = (position: Position): string[] => game.rowsOf(position).map((row) => [...row].join(" "));
  if (end === asked)
    boards.push([`${movesTo(asked).length + 1}. ${asked.turn} ?`, ...drawn(asked), "^ here"]);
  for (let position = end; position.last; position = position.last.from) {
    const { from } = position.last;
    const title = `${movesTo(position).length}. ${from.turn}`;
    boards.unshift([title, ...drawn(position), from === asked ? "^ here" : ""]);
  }
  const width = Math.max(...boards.flat().map(({ length }) => length));
  const perLine = Math.max(1, Math.floor((SCREEN_WIDTH + GAP.length) / (width + GAP.length)));
  const strips = Array.from({ length: Math.ceil(boards.length / perLine) }, () => boards.splice(0, perLine));
  return paragraphs(
    strips.map((strip) =>
      strip[0]
        .map((_, line) =>
          strip
            .map((board) => board[line].padEnd(width))
            .join(GAP)
            .trimEnd(),
        )
        .join("\n"),
    ),
  );
}
