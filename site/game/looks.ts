import { valueLabel } from "../../lib/game/analysis-text.ts";
import type { Foul } from "../../lib/game/rules/renju-fouls.ts";
import type { Cell, MoveValue } from "../../lib/index.ts";
import type { Look } from "../grid.ts";
import { forbiddenCells, hasStones, moverAfter } from "./game.ts";
import { bestFew, continuationOf, type Scene } from "./scene.ts";
import { FOULS, JUDGEMENTS, percent, playerName, valueWords } from "./words.ts";

/** On a board with more cells, even proofs are shown only for the best few, or they would hide the game. */
const MOST_VALUED_CELLS = 64;

const EMPTY: Look = { classes: "empty", words: "empty" };
const BETTER: Look = {
  classes: "empty better",
  words: "empty, the better move",
  text: "✓",
  caption: "better",
};
const PERHAPS_BETTER: Look = { classes: "empty better unknown", words: "empty, perhaps better", text: "✓" };

/** How each cell of the board looks and sounds. */
export function looksOf(scene: Scene): (mark: string, cell: Cell) => Look {
  const { game, path, shown, numbers, lines, hints, reviewed } = scene;
  const numberOf = new Map(path.map((move, index) => [String(move), index + 1]));
  const winning = new Set(lines.flat().map(String));
  const hinted = new Map(hints === "continuation" ? continuationLooks(scene) : valueLooks(scene));
  for (const { move, plies } of scene.defences?.own ?? []) hinted.set(String(move), defenceLook(plies));
  for (const [cell, foul] of forbiddenCells({ ...game, moves: path })) {
    hinted.set(String(cell), forbiddenLook(foul));
  }
  if (reviewed?.better) {
    hinted.set(
      String(reviewed.better),
      reviewed.betterValue?.outcome === "unknown" ? PERHAPS_BETTER : BETTER,
    );
  }

  return (mark, cell) => {
    if (mark === ".") return hinted.get(String(cell)) ?? EMPTY;
    const number = numberOf.get(String(cell));
    const fault = number === shown && reviewed?.better ? reviewed.judgement : undefined;
    const traits = [
      ["mark", playerName(game, mark === "X" ? "A" : "B")],
      numbers && number && ["numbered", `move ${number}`],
      number === shown && ["last", "the last move"],
      winning.has(String(cell)) && ["winning", "in the winning line"],
      number === shown && scene.foul && ["foul", "a foul"],
      fault && [fault, JUDGEMENTS[fault].words],
    ].filter((trait) => Array.isArray(trait));
    return {
      classes: [mark, ...traits.map(([name]) => name)].join(" "),
      words: traits.map(([, words]) => words).join(", "),
      text: numbers ? number?.toString() : fault && JUDGEMENTS[fault].sign,
    };
  };
}

export function valueText(value: Omit<MoveValue, "move">): string {
  return value.outcome === "unknown" ? `${percent(value.estimate)}%` : valueLabel(value);
}

function valueLooks({ game, analysis }: Scene): [string, Look][] {
  if (analysis === undefined) return [];
  const isLarge = hasStones(game) || game.rows * game.cols > MOST_VALUED_CELLS;
  const best = bestFew(analysis);
  const shown = isLarge
    ? best
    : analysis.values.filter((each) => each.outcome !== "unknown" || best.includes(each));
  return shown.map((value, rank) => {
    // The smallest cells have room only for a proof's letter, or a guess's number.
    const [, text, more] = /^(\d+|.)(.*)/.exec(valueText(value)) as RegExpExecArray;
    const classes = `empty hint ${value.outcome}${rank === 0 ? " best" : ""}`;
    const words = `empty, ${valueWords(value)}${rank === 0 ? ", the best move" : ""}`;
    const caption = value.outcome === "unknown" ? "a guess" : valueWords(value);
    return [String(value.move), { classes, words, text, more, caption }];
  });
}

function forbiddenLook(foul: Foul): Look {
  return {
    classes: "empty forbidden",
    words: `empty, forbidden: ${FOULS[foul]}`,
    text: "×",
    title: `Forbidden: ${FOULS[foul]}`,
  };
}

function defenceLook(plies?: number): Look {
  const words = `empty, a defence that loses${plies ? ` within ${plies}` : ""}`;
  return {
    classes: "empty hint loss",
    words,
    text: "L",
    more: plies ? `≤${plies}` : "",
    caption: "a defence",
  };
}

function continuationLooks(scene: Scene): [string, Look][] {
  const { game, turn } = scene;
  return continuationOf(scene).map((move, index) => {
    const player = moverAfter(turn, index);
    const classes = `empty mark ${player === "A" ? "X" : "O"} foreseen`;
    const words = `empty, ${playerName(game, player)} plays here as move ${index + 1} of the continuation`;
    return [String(move), { classes, words, text: String(index + 1) }];
  });
}
