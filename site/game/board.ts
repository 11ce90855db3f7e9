import type { Cell } from "../../lib/index.ts";
import { find } from "../dom.ts";
import { Grid } from "../grid.ts";
import { state } from "../store.ts";
import { playMove, replaceLastMove } from "./actions.ts";
import { paint } from "./diagram.ts";
import { type Game, hasStones } from "./game.ts";
import { looksOf } from "./looks.ts";
import { awaitsOpponent } from "./play.ts";
import { type Scene, sceneOf } from "./scene.ts";
import { coordinatesOf } from "./words.ts";

/** A wider board would fit a phone only with cells too small to tap, so it scrolls instead. */
const WIDEST_FITTED = 20;

const frame = find("#board");
const grid = new Grid(frame, "Board", activate);

/** The cell that is marked as better belongs to the player who has just moved. */
function activate(cell: Cell): void {
  const { brush, reviewed } = sceneOf(state.game);
  if (brush) paint(cell, brush);
  else if (String(reviewed?.better) === String(cell)) replaceLastMove(cell);
  else playMove(cell);
}

export function showBoard(scene: Scene): void {
  const { game, path, board, lines, turn, over } = scene;
  find("main").classList.toggle("stones", hasStones(game));
  find("main").classList.toggle("studying", scene.review || scene.proof !== undefined);
  frame.classList.toggle("wide", game.cols > WIDEST_FITTED);
  frame.classList.toggle("tall", game.rows > WIDEST_FITTED);
  const mover = over || awaitsOpponent(scene) ? "" : turn;
  frame.dataset.playable = scene.brush ? { X: "A", O: "B", ".": "" }[scene.brush] : mover;
  grid.draw(board, looksOf(scene), coordinatesOf(game));
  for (const layer of frame.querySelectorAll("svg")) {
    layer.setAttribute("viewBox", `-.5 -.5 ${game.cols} ${game.rows}`);
  }
  find("#lattice").setAttribute("d", lattice(game));
  find("#star-points").setAttribute("d", starPoints(game));
  find("#winning-lines").setAttribute("d", lines.map(strike).join(""));
  revealColumnOf(path.at(-1));
}

function lattice({ rows, cols }: Game): string {
  const across = Array.from({ length: rows }, (_, row) => `M0,${row}H${cols - 1}`);
  const down = Array.from({ length: cols }, (_, col) => `M${col},0V${rows - 1}`);
  return [...across, ...down].join("");
}

/** The dots by which players find their way: four near the corners, and the centre if it is a point. */
function starPoints({ rows, cols }: Game): string {
  const inset = Math.min(rows, cols) < 13 ? 2 : 3;
  const corners = [inset, rows - 1 - inset].flatMap((y) => [inset, cols - 1 - inset].map((x) => [x, y]));
  const points = [...corners, [(cols - 1) / 2, (rows - 1) / 2]];
  return points.map((point) => (point.every(Number.isInteger) ? `M${point}h0` : "")).join("");
}

function strike(line: readonly Cell[]): string {
  return `M${line[0].toReversed()}L${line[line.length - 1].toReversed()}`;
}

let revealed: Cell | undefined;

/** Scrolls a board that is wider than the screen to a new move, once, so that the person can scroll away. */
function revealColumnOf(move?: Cell): void {
  if (move === undefined || move === revealed) return;
  revealed = move;
  const scroller = find(".scroller:has(#board)");
  const view = scroller.getBoundingClientRect();
  const { left, right } = (grid.at(move) as HTMLElement).getBoundingClientRect();
  if (left < view.left || right > view.right) scroller.scrollLeft += left - view.left - view.width / 2;
}
