import type { Reference } from "../../../certificate/format.ts";
import { NONE } from "../../board/tactics.ts";
import type { Retracer } from "../blocking/retracer.ts";
import { ALL_MOVES, UNLIMITED } from "../horizon.ts";
import { STEPS_FOR_POSITION } from "../pairing/index.ts";
import { PairingSearch } from "../pairing/search.ts";
import type { Prover } from "../prover.ts";
import { afterTurning, type Page } from "./page.ts";
import type { View } from "./view.ts";
import { WinWriter } from "./wins.ts";

/** So many of the best defences are asked whether blocking alone holds after them, which is shortest to write. */
const BLOCKS_TRIED = 8;

/** Writes out that a player does not lose: by blocking alone wherever that holds, and move by move up to there. */
export class DrawWriter {
  private readonly prover: Prover;
  private readonly view: View;
  private readonly page: Page;
  private readonly blocks: Retracer;
  private readonly wins: WinWriter;
  private readonly ofPosition = new Map<string, Reference | null>();
  private readonly ofText = new Map<string, number>();

  constructor(prover: Prover, view: View, page: Page, blocks: Retracer) {
    this.prover = prover;
    this.view = view;
    this.page = page;
    this.blocks = blocks;
    this.wins = new WinWriter(prover, view, page);
  }

  /** The opponent is to move. */
  hold(): Reference | null {
    const { view, page, prover } = this;
    prover.state.meter.spend(100 * view.board.length);
    if (this.isOver(view.player ^ 1)) return null;
    const key = view.key();
    for (const { id, images } of [{ id: 0, images: undefined }, ...page.symmetries]) {
      const known = this.ofPosition.get(images ? view.key(images) : key);
      if (known) return afterTurning(id, known);
    }
    const reference =
      (prover.blocking.holds(view.player ^ 1, UNLIMITED, true) && this.blocking()) || this.replies();
    this.ofPosition.set(key, reference);
    return reference;
  }

  /** The player is to move, and plays `cell` if that is given. */
  save(cell?: number): Reference | null {
    const { view, prover } = this;
    if (this.isOver(view.player)) return null;
    const winsIn = cell === undefined ? prover.fours.attack(view.player, UNLIMITED) : 0;
    if (winsIn > 0) return this.wins.win({ winsIn }).reference;
    const move = cell ?? this.savingMove();
    // A move is checked wherever it is met, so one line serves every position that has the same.
    const text = JSON.stringify(["move", move, view.after(move, view.player, () => this.hold())]);
    const line = this.ofText.get(text) ?? this.page.write(text);
    this.ofText.set(text, line);
    return line;
  }

  /** The potential also holds lines that are too many for the blocking game. Pairs nearly always do then. */
  private blocking(): Reference | undefined {
    const { prover, view, page } = this;
    const attacker = view.player ^ 1;
    if (prover.blocking.fits(attacker)) return this.blocks.write(attacker);
    const search = new PairingSearch(prover.state.board, view.grid.cols, attacker, prover.state.meter);
    if (!search.run(STEPS_FOR_POSITION)) return undefined;
    return page.write(["pairs", search.cover.pairs().map(([first, second]) => [first, second]), null]);
  }

  private replies(): number {
    const { view, wins } = this;
    const otherwise = wins.threat(UNLIMITED);
    const listed = wins.defences(otherwise).flatMap((cell) => {
      const reference = view.after(cell, view.player ^ 1, () => this.save());
      return reference === null ? [] : [[cell, reference] as const];
    });
    return this.page.write(["replies", otherwise?.reference ?? null, listed]);
  }

  private savingMove(): number {
    const { view, prover } = this;
    const { board, moves, tactics } = prover.state;
    const attacker = view.player ^ 1;
    if (tactics.threat(attacker) !== NONE) return tactics.winningCell(attacker);
    const start = prover.listDefences(attacker, UNLIMITED);
    const listed: number[] = [];
    while (moves.top > start) listed.push(moves.takeBest(start));
    // Where no line is live, no move is listed.
    const cells = [...new Set([...listed, ...board.owners.keys()])].filter(
      (cell) => board.owners[cell] === 0 && board.legal.allows(cell, view.player),
    );
    const isBlocked = (cell: number): boolean =>
      view.after(cell, view.player, () => prover.blocking.holds(attacker, UNLIMITED, true));
    const move =
      cells.slice(0, BLOCKS_TRIED).find(isBlocked) ??
      cells.find((cell) => prover.tryDefence(attacker, cell, UNLIMITED, ALL_MOVES) === 0);
    if (move === undefined)
      throw new Error("A position that was proven not to be lost has no move that holds.");
    return move;
  }

  private isOver(side: number): boolean {
    const { board } = this.prover.state;
    return board.depth === board.cellCount || !board.legal.hasAny(side);
  }
}
