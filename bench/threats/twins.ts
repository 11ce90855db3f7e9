// The search by threats has a board and a look for fours of its own. These measure them beside the engine's others.
import { LineBoard } from "../../lib/game/engine/board/line-board.ts";
import { ShapeBoard } from "../../lib/game/engine/board/shape-board.ts";
import { NONE } from "../../lib/game/engine/board/tactics.ts";
import { FoursProbe } from "../../lib/game/engine/play/fours.ts";
import { ATTACKER, BitBoard, DEFENDER } from "../../lib/game/engine/proof/threats/bit-board.ts";
import { FourChains } from "../../lib/game/engine/proof/threats/fours.ts";
import { WorkMeter } from "../../lib/game/engine/work.ts";
import type { Board } from "../../lib/game/position.ts";
import { type Finding, formatNumber, timeSideBySide } from "../measure.ts";

/** The moves that make a three, where the mover and its opponent have no four and none follows. */
function threesOf(position: Board): number[] {
  const board = new BitBoard(position, 0, new WorkMeter());
  if (board.threat(ATTACKER) !== NONE || board.threat(DEFENDER) !== NONE) return [];
  const fours = board.gaps(ATTACKER, 2);
  return [...new Set(board.gaps(ATTACKER, 3))].filter((cell) => !fours.includes(cell));
}

export function boardsSideBySide(positions: readonly Board[]): Finding {
  const threes = positions.map(threesOf);
  const meter = new WorkMeter();
  const bits = positions.map((position) => new BitBoard(position, 0, meter));
  const lines = positions.map((position) => new LineBoard(position, meter));
  const shapes = positions.map((position) => new ShapeBoard(position));
  const playAll = (boards: readonly (BitBoard | LineBoard | ShapeBoard)[]) => (): void =>
    boards.forEach((board, at) => {
      for (const cell of threes[at]) {
        board.play(cell, ATTACKER);
        board.undo();
      }
    });
  const [own, ...others] = timeSideBySide([bits, lines, shapes].map(playAll));
  const [prover, player] = others.map((time) => formatNumber(time / own));
  return {
    work: "A move and its undoing, beside one on `BitBoard`",
    measured: `${prover}× the time on \`LineBoard\`, ${player}× on \`ShapeBoard\``,
  };
}

/** As in the search, each look follows a move and a pass. */
export function foursSideBySide(positions: readonly Board[]): Finding {
  const threes = positions.map(threesOf);
  const meter = new WorkMeter();
  const chains = positions.map((position) => {
    const board = new BitBoard(position, 0, meter);
    const fours = new FourChains(board, meter);
    return { board, wins: (): boolean => fours.find(ATTACKER, NONE) !== undefined };
  });
  const probes = positions.map((position) => {
    const board = new ShapeBoard(position);
    const probe = new FoursProbe(board, meter);
    return { board, wins: (): boolean => probe.find(ATTACKER) > 0 };
  });
  const counters = [chains, probes].map((looks) => (): number => {
    let found = 0;
    looks.forEach(({ board, wins }, at) => {
      for (const cell of threes[at]) {
        board.play(cell, ATTACKER);
        if (wins()) found++;
        board.undo();
      }
    });
    return found;
  });
  const [own, other] = timeSideBySide(counters);
  const [ownWins, otherWins] = counters.map((count) => count());
  return {
    work: "A look for a win by fours with `FoursProbe`, beside `FourChains`",
    measured: `${formatNumber(other / own)}× the time, for ${otherWins} wins beside ${ownWins}`,
  };
}
