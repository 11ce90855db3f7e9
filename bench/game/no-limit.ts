// Whether each first move of an empty board wins, however long that takes: `npx tsx bench/game/no-limit.ts 8 8 5`.

import { MOVER } from "../../lib/game/engine/board/line-board.ts";
import { ALL_MOVES, UNLIMITED } from "../../lib/game/engine/proof/horizon.ts";
import { Prover } from "../../lib/game/engine/proof/prover.ts";
import { searchState } from "../../lib/game/engine/proof/state.ts";
import { WorkMeter } from "../../lib/game/engine/work.ts";
import { boardWith } from "../../lib/game/position.ts";
import { FREESTYLE } from "../../lib/game/rules/index.ts";

const [rows, cols, k] = process.argv.slice(2).map(Number);
const meter = new WorkMeter();
const cells = new Uint8Array(rows * cols);
const prover = new Prover(searchState(boardWith({ rows, cols, k, rule: FREESTYLE }, cells), meter));
const { board, mirrors } = prover.state;

for (const cell of cells.keys()) {
  if (mirrors.all.some((images) => images[cell] < cell)) continue;
  board.play(cell, MOVER);
  const result = prover.defend(MOVER, UNLIMITED, ALL_MOVES) === 0 ? "does not win" : "wins";
  board.undo();
  const { user, system } = process.cpuUsage();
  const cost = `${Math.round(meter.spent / 1e6)} million units, ${Math.round((user + system) / 1e6)} s of CPU`;
  console.log(`${Math.floor(cell / cols)}-${cell % cols} ${result}; so far ${cost}`);
}
