import { PuzzleError } from "../../lib/errors.ts";
import { RULE_NAMES } from "../../lib/game/rules/index.ts";
import type { Cell } from "../../lib/index.ts";
import { LIMITS } from "../../lib/limits.ts";
import { DamagedLink, type Fields, type LinkReader } from "../link.ts";
import { CLASSIC, type Game, inPageColours, positionsOf, RENJU } from "./game.ts";
import { type Line, sharedLength, spell, startsWith, withLine } from "./line.ts";
import { BEST_LEVEL, begun, canBeReviewed, DEFAULTS, isAtEnd, type Play, type Settings } from "./play.ts";

/** Links of format 1 name their level. */
const NAMED_LEVELS = new Map(Object.entries({ none: 0, easy: 1, medium: 3, hard: 6, perfect: BEST_LEVEL }));

/** The game in the spelling of the API's query strings. */
export function gameFields({ rows, cols, k, rule, first, start, next, moves }: Game): Fields {
  return {
    rows,
    cols,
    k,
    rule: rule === "freestyle" ? undefined : rule,
    first: first === "A" ? undefined : first,
    board: start?.join(","),
    next,
    moves: spell(moves),
  };
}

export function playFields(play: Play): Fields {
  const { game, sideLines, review, kept } = play;
  const changed = (Object.keys(DEFAULTS) as (keyof Settings)[]).filter(
    (name) => play[name] !== DEFAULTS[name],
  );
  const branches = sideLines.map((line) => {
    const fork = sharedLength(line, game.moves);
    return `${fork}:${spell(line.slice(fork))}`;
  });
  return {
    ...gameFields(game),
    ...Object.fromEntries(changed.map((name) => [name, play[name]])),
    review: review || undefined,
    kept: kept === review ? undefined : kept,
    lines: branches.join(";"),
    line: sideLines.indexOf(play.line) + 1 || undefined,
    at: isAtEnd(play) ? undefined : play.shown,
  };
}

export function linkedPlay(link: LinkReader): Play {
  const opening = readOpening(link);
  const game = { ...opening, moves: readLine(link, opening, link.text("moves")) };
  const play = begun(readSettings(link), game);
  const sideLines = readSideLines(link, game);
  const line = sideLines[(link.number("line", 0, sideLines.length) ?? 0) - 1] ?? game.moves;
  const review = link.flag("review") === true && canBeReviewed(game);
  return {
    ...play,
    sideLines,
    line,
    shown: link.number("at", 0, line.length) ?? line.length,
    leftAt: sharedLength(line, game.moves),
    review,
    kept: (link.flag("kept") ?? review) || play.kept,
  };
}

function readSettings(link: LinkReader): Settings {
  return {
    level:
      NAMED_LEVELS.get(link.text("level") ?? "") ?? link.number("level", 0, BEST_LEVEL) ?? DEFAULTS.level,
    side: link.choice("side", ["A", "B"]) ?? DEFAULTS.side,
    hints: link.choice("hints", ["values", "continuation", "none"]) ?? DEFAULTS.hints,
    effort: link.choice("effort", ["quick", "normal", "deep"]) ?? DEFAULTS.effort,
    numbers: link.flag("numbers") ?? DEFAULTS.numbers,
  };
}

/** The game before its moves. With any other size or rule it would be another game, so these must be sound. */
function readOpening(link: LinkReader): Game {
  const rule =
    link.choice("rule", RULE_NAMES) ?? (link.flag("overline") === false ? "standard" : "freestyle");
  const usual = rule === "renju" ? RENJU : CLASSIC;
  const rows = link.number("rows", 1, LIMITS.searchedBoardSide) ?? usual.rows;
  const cols = link.number("cols", 1, LIMITS.searchedBoardSide) ?? usual.cols;
  const k = link.number("k", 1, Math.max(rows, cols)) ?? usual.k;
  const first = link.choice("first", ["A", "B"]) ?? "A";
  const next = link.choice("next", ["A", "B"]);
  if (link.flaws.length > 0) throw new DamagedLink(link.flaws[0]);
  if (k > Math.max(rows, cols)) throw new DamagedLink('it needs "k"');
  const start = link.text("board") === undefined ? undefined : link.rows("board", /^[XO.]+$/, "its board");
  if (start && (start.length !== rows || start[0].length !== cols)) {
    throw new DamagedLink(`its board is not ${rows}×${cols}`);
  }
  if (rule === "renju" && k !== RENJU.k) throw new DamagedLink(`renju needs "k" to be ${RENJU.k}`);
  const game = inPageColours({ rows, cols, k, rule, first, start, next: start && next, moves: [] });
  try {
    positionsOf(game);
  } catch (error) {
    throw error instanceof PuzzleError ? new DamagedLink("no game leads to its board") : error;
  }
  return game;
}

/** Each is the number of the game's moves that it shares, and then its own, as in `2:1-1,0-2`. */
function readSideLines(link: LinkReader, game: Game): readonly Line[] {
  let lines: readonly Line[] = [];
  for (const branch of link.text("lines")?.split(";") ?? []) {
    const [, fork, moves] = /^(\d+):(.+)$/.exec(branch) ?? [];
    if (Number(fork) <= game.moves.length) {
      const line = readLine(link, { ...game, moves: game.moves.slice(0, Number(fork)) }, moves);
      if (!startsWith(game.moves, line)) lines = withLine(lines, line);
    } else link.flaws.push("a side line cannot be read");
  }
  return lines;
}

/** The moves of `game`, and then those of `text` for as long as they can be played. */
function readLine(link: LinkReader, game: Game, text?: string): Line {
  const { rows, cols, start } = game;
  const moves = [...game.moves];
  const taken = new Set(moves.map(String));
  let flaw: string | undefined;
  for (const word of text ? text.split(",") : []) {
    const [row, col] = word.split("-").map(Number);
    const move: Cell = [row, col];
    const isOnBoard = /^\d+-\d+$/.test(word) && row < rows && col < cols;
    if (!isOnBoard || taken.has(String(move)) || (start && start[row][col] !== ".")) {
      flaw = `move ${moves.length + 1} is not an empty cell of the board`;
      break;
    }
    moves.push(move);
    taken.add(String(move));
  }
  const length = positionsOf({ ...game, moves }).length - 1;
  if (length < moves.length) flaw = `the game ended with move ${length}`;
  if (flaw) link.flaws.push(flaw);
  return moves.slice(0, length);
}
