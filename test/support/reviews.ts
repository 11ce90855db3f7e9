import fc from "fast-check";
import { expect } from "vitest";
import { winningCells } from "../oracles/forcing.ts";
import { emptyCells, other, withMark, wouldWin } from "../oracles/game.ts";

/**
 * Games of careless players, who mostly play near the last moves, block four times in five, and take only one win
 * in three.
 */
export function carelessGames(rules, mostMoves) {
  const { rows, cols } = rules;
  const picks = fc.array(fc.nat(99_999), { minLength: mostMoves >> 2, maxLength: mostMoves, size: "max" });
  return fc.noShrink(fc.noBias(picks)).map((chosen) => {
    let cells = ".".repeat(rows * cols);
    const played = [];
    for (const pick of chosen) {
      const turn = "XO"[played.length % 2];
      const own = played.at(-2) ?? (rows >> 1) * cols + (cols >> 1);
      const isNear = (at) =>
        Math.abs(Math.floor(at / cols) - Math.floor(own / cols)) <= 1 &&
        Math.abs((at % cols) - (own % cols)) <= 1;
      const options = [
        pick % 3 === 0 ? winningCells(rules, cells, turn) : [],
        pick % 5 === 0 ? [] : winningCells(rules, cells, other(turn)),
        emptyCells(cells).filter(isNear),
        emptyCells(cells),
      ].find((some) => some.length > 0);
      if (!options) break;
      played.push(options[(pick >> 4) % options.length]);
      if (wouldWin(rules, cells, played.at(-1), turn)) break;
      cells = withMark(cells, played.at(-1), turn);
    }
    return { ...rules, moves: played.map((cell) => [Math.floor(cell / cols), cell % cols]) };
  });
}

/** The promises of a review that hold on any work. Returns the kinds of move that put them to the test. */
export function expectCoherentReview({ moves, ...rules }, answer) {
  const { review: entries, decisiveMove, turningMove, verdict } = answer;
  const indexOf = ([row, col]) => row * rules.cols + col;
  const seen = new Set();
  let cells = ".".repeat(rules.rows * rules.cols);
  for (const [ply, entry] of entries.entries()) {
    const { move, outcome, plies, estimate, judgement, better, betterValue, line, betterLine, reason } =
      entry;
    const turn = entry.player === "A" ? "X" : "O";
    const after = withMark(cells, indexOf(move), turn);
    const wins = winningCells(rules, cells, turn);
    const threats = winningCells(rules, cells, other(turn));
    const before = entries[ply - 1];

    // What needs no search is known.
    if (wins.length > 0 && !wins.includes(indexOf(move))) {
      seen.add("missed win");
      expect(wins).toContain(indexOf(better));
      expect(betterValue).toEqual({ outcome: "win", plies: 1, exact: true, estimate: 1 });
    } else if (wins.length === 0 && threats.length === 0 && plies !== 3 && hasFork(rules, cells, turn)) {
      seen.add("missed fork");
      expect(betterValue).toMatchObject({ outcome: "win", plies: 3 });
    }
    if (plies !== 1 && winningCells(rules, after, other(turn)).length > 0) expect(plies).toBe(2);
    if (wins.length === 0 && threats.length > 1) expect(before).toMatchObject({ outcome: "win", plies: 3 });

    // Neighbours agree.
    if (wins.length === 0 && threats.length === 1 && threats[0] === indexOf(move)) {
      seen.add(`forced ${outcome}`);
      expect(before.outcome).toBe({ win: "loss", loss: "win" }[outcome] ?? outcome);
      expect(before.estimate + estimate).toBeCloseTo(1);
    }
    if (before?.outcome === "win") expect([outcome, judgement]).toEqual(["loss", "fine"]);
    if (before) expect(before.estimate + estimate).toBeLessThan(1.011);

    // A criticism has its grounds.
    expect([better, betterValue, reason].map((part) => part === null)).toEqual(
      Array(3).fill(judgement === "fine"),
    );
    if (outcome === "loss") expect(["blunder", "fine"]).toContain(judgement);
    if (judgement === "blunder") expect(betterValue.estimate).toBeGreaterThanOrEqual(0.15);
    if (judgement === "mistake") expect(betterValue.estimate).toBeGreaterThan(estimate);
    if (judgement !== "fine") {
      seen.add(`${judgement} beside ${betterValue.outcome}`);
      expect(cells[indexOf(better)]).toBe(".");
      expect(better).not.toEqual(move);
      expect(reason).toMatch(/^It [^.]+\.$/);
      expect(reason.includes("looks")).toBe(betterValue.outcome === "unknown");
      expect(reason.includes("loses") && outcome !== "loss").toBe(false);
    }
    if (judgement === "blunder" && outcome === "loss")
      expectWinningLine(rules, cells, turn, [move, ...line].map(indexOf), entry);
    else expect(line).toEqual([]);
    if (betterValue?.outcome === "win") {
      expect(betterLine[0]).toEqual(better);
      expectWinningLine(rules, cells, turn, betterLine.map(indexOf), betterValue);
    } else expect(betterLine).toEqual([]);
    cells = after;
  }

  expect(decisiveMove ?? -1).toBe(entries.findLastIndex(({ judgement }) => judgement === "blunder"));
  if (turningMove === null) return seen;
  const [turning, last] = [entries[turningMove], entries.at(-1)];
  expect(["blunder", "mistake"]).toContain(turning.judgement);
  expect(last.outcome).toBe(turning.player === last.player ? "loss" : "win");
  expect(turning.player).not.toBe(verdict);
  return seen.add("turn");
}

function hasFork(rules, cells, turn) {
  const isNear = (at) =>
    [...cells.slice(Math.max(0, at - 2 * rules.cols - 2), at + 2 * rules.cols + 3)].includes(turn);
  return emptyCells(cells).some(
    (at) => isNear(at) && winningCells(rules, withMark(cells, at, turn), turn).length > 1,
  );
}

/** Legal play that its last move alone wins, for the right side, and within what is proven. */
function expectWinningLine(rules, start, turn, line, { outcome, plies, exact }) {
  expect(line.length % 2).toBe(outcome === "win" ? 1 : 0);
  if (exact) expect(line).toHaveLength(plies);
  else expect(line.length).toBeLessThanOrEqual(plies);
  let cells = start;
  for (const [ply, cell] of line.entries()) {
    const mark = ply % 2 === 0 ? turn : other(turn);
    expect([cells[cell], wouldWin(rules, cells, cell, mark)]).toEqual([".", ply === line.length - 1]);
    cells = withMark(cells, cell, mark);
  }
}
