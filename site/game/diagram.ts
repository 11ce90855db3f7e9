// Setting up a position freely. Meanwhile the game is a board with no moves, and a click changes that board.

import { PuzzleError } from "../../lib/errors.ts";
import type { Cell } from "../../lib/index.ts";
import { field, find, onClick, write } from "../dom.ts";
import { revealStage } from "../status.ts";
import { change, state } from "../store.ts";
import { adjust } from "./actions.ts";
import { type Game, type Player, simplest, standingOf } from "./game.ts";
import { type Brush, begun, loaded, shownStanding } from "./play.ts";
import type { Scene } from "./scene.ts";
import { playerName } from "./words.ts";

const tools = find("#diagram");
const brushes = [...find("#brushes").querySelectorAll("button")];

export function showDiagram({ game, brush }: Scene): void {
  tools.hidden = brush === undefined;
  for (const selector of ["#balance", "#actions"]) find(selector).hidden = brush !== undefined;
  if (brush === undefined) return;
  write("#brushes [value=X]", playerName(game, "A"));
  write("#brushes [value=O]", playerName(game, "B"));
  for (const each of brushes) each.ariaPressed = String(each.value === brush);
  field(tools, "next").value = game.next ?? "A";
}

export function startDiagram(): void {
  const { board, turn } = shownStanding(state.game);
  const game = { ...state.game.game, start: board, next: turn, moves: [] };
  change({ game: { ...begun(state.game, game), brush: "X" } }, "new");
  revealStage();
}

/** A click on a mark of the brush's own kind takes it away. */
export function paint([row, col]: Cell, brush: Brush): void {
  const { board } = standingOf(state.game.game);
  const mark = board[row][col] === brush ? "." : brush;
  edit({ start: board.with(row, [...board[row]].with(col, mark).join("")) });
}

function edit(changes: Partial<Game>): void {
  const game = { ...state.game.game, ...changes };
  try {
    standingOf(game);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    change({ notice: { text: "Both players would have a winning line. Break the other one first." } });
    return;
  }
  adjust({ game });
}

for (const each of brushes) each.addEventListener("click", () => adjust({ brush: each.value as Brush }));
field(tools, "next").addEventListener("input", () => edit({ next: field(tools, "next").value as Player }));
onClick("#clear-board", () => edit({ start: state.game.game.start?.map((row) => ".".repeat(row.length)) }));
onClick("#end-diagram", () => change({ game: loaded(state.game, simplest(state.game.game)) }));
