import fc from "fast-check";
import { expect, test } from "vitest";
import { UNLIMITED } from "../../../../lib/game/engine/proof/horizon.ts";
import {
  afterAttack,
  afterBlock,
  cellsOn,
  inTime,
  isPairing,
  minimalLines,
} from "../../../oracles/blocking.ts";
import { cellsIn, check, lineSets, SHARP, SPARSE } from "../../../support/blocking.ts";

const HORIZONS = [2, 3, 4, 5, 6];

const sorted = (lines) => lines.map(String).sort();
const fewestMoves = (wins, lines) => HORIZONS.find((moves) => wins(lines, moves));

test("a move leaves just the lines that hold no other and can still be filled in time", () => {
  check(SHARP, 60, 15, (lines, { sets, state, write, read }) => {
    const [cell] = lines[0];
    const end = write(lines);
    const attacked = minimalLines(afterAttack(lines, cell));
    for (const horizon of [3, UNLIMITED]) {
      const left = read(end, sets.afterAttack(0, end, cell, horizon));
      expect(sorted(left)).toEqual(sorted(inTime(attacked, horizon)));
    }
    const bits = cell < 32 ? [1 << cell, 0] : [0, 1 << cell];
    expect(read(end, sets.afterBlock(0, end, ...bits))).toEqual(afterBlock(lines, cell));
    const images = state.mirrors.all[cell % 7];
    const mirrored = lines.map((line) => line.map((each) => images[each]).sort((a, b) => a - b));
    expect(read(end, sets.mirrored(0, end, images))).toEqual(mirrored);
    return attacked.length < lines.length;
  });
});

test("self-paired lines change no distance, even if the attacker has one cell that is not needed", () => {
  check(SPARSE, 200, 40, (lines, { reductions, write, read }, wins) => {
    const kept = read(0, reductions.dropSelfPaired(0, write(lines)));
    const needed = cellsIn(reductions.needed);
    const distance = fewestMoves(wins, kept);
    expect(fewestMoves(wins, lines)).toBe(distance);
    for (const cell of cellsOn(lines).filter((each) => !needed.includes(each))) {
      expect(fewestMoves(wins, afterAttack(lines, cell))).toBe(distance);
    }
    return kept.length < lines.length;
  });
});

test("a set splits just when some of its lines share no cell with the rest", () => {
  check(lineSets(20, 3, 9, [2, 3, 3]), 150, 30, (lines, { reductions, write }) => {
    const part = new Set(lines[0]);
    for (const cell of part)
      for (const other of lines.filter((line) => line.includes(cell)).flat()) part.add(other);
    const splits = reductions.splits(0, write(lines));
    expect(splits).toBe(part.size < cellsOn(lines).length);
    if (splits) expect(new Set(cellsIn(reductions.part))).toEqual(part);
    return splits;
  });
});

test("the attack cells hold every first move of a fastest win or, with no horizon, one that wins", () => {
  check(fc.oneof(SHARP, SPARSE), 400, 100, (lines, { attacks, write }, wins) => {
    const distance = fewestMoves(wins, lines);
    if (distance === undefined) return false;
    const winsWithin = (moves) => (cell) => wins(afterAttack(lines, cell), moves - 1, false);
    attacks.find(0, write(lines), 6);
    const fastest = cellsOn(lines).filter(winsWithin(distance));
    expect(cellsIn(attacks.cells)).toEqual(expect.arrayContaining(fastest));
    attacks.find(0, write(lines), UNLIMITED);
    expect(cellsIn(attacks.cells).some(winsWithin(Number.POSITIVE_INFINITY))).toBe(true);
    return true;
  });
});

test("an answer is a block and pairs that cover every other line, without the attacker's cell", () => {
  const large = lineSets(64, 25, 45, [5, 6, 6]);
  let widest = 0;
  check(fc.oneof(SPARSE, large), 150, 60, (lines, { attacks: { pairing }, write }) => {
    const { pairs } = pairing;
    const [move] = lines.at(-1);
    if (!pairing.load(0, write(lines), 64) || !pairing.answers(move)) return false;
    pairs.findEssential();
    expect(pairs.block).not.toBe(move);
    expect(isPairing(afterBlock(afterAttack(lines, move), pairs.block), pairs.partners)).toBe(true);
    widest = Math.max(widest, lines.length);
    return true;
  });
  expect(widest).toBeGreaterThan(32);
});

test("an answer also holds against each cell that is not essential to it", () => {
  check(fc.oneof(SHARP, SPARSE), 300, 60, (lines, { attacks: { pairing }, write }, wins) => {
    const { pairs } = pairing;
    if (!pairing.load(0, write(lines), 64) || !pairing.answers(lines[0][0])) return false;
    pairs.findEssential();
    const spare = cellsOn(lines).filter((cell) => !cellsIn(pairs.essential).includes(cell));
    expect(spare).not.toContain(pairs.block);
    for (const cell of spare) expect(wins(afterBlock(afterAttack(lines, cell), pairs.block))).toBe(false);
    return spare.some((cell) => pairs.partners[cell] >= 0);
  });
});

test("pairs that are not needed are broken up, and the rest still cover every line", () => {
  check(lineSets(8, 1, 5, [3, 4, 5]), 100, 30, (allLines, { attacks: { pairing }, write }) => {
    const { pairs } = pairing;
    const cells = cellsOn(allLines);
    for (let cell = 0; cell < 64; cell++) pairs.unpair(cell);
    for (let index = 1; index < cells.length; index += 2) pairs.pair(cells[index - 1], cells[index]);
    const lines = allLines.filter((line) => isPairing([line], pairs.partners));
    pairs.layOver(0, write(lines));
    expect(pairs.survey()).toBe(true);
    pairs.findEssential();
    expect(isPairing(lines, pairs.partners)).toBe(true);
    return cells.filter((cell) => pairs.partners[cell] < 0).length > 1;
  });
});
