import type { Pair, Reference } from "../../../certificate/format.ts";
import { EMPTY, OWN } from "../../../certificate/grid.ts";
import { attackZone, defencesOf, fits, lineZone, type Zone } from "../../../certificate/zones.ts";
import { afterDefence, isStrategy, retrace, type Win } from "../evidence.ts";
import type { Prover } from "../prover.ts";
import { afterTurning, mirrorsOf, type Page } from "./page.ts";
import type { View } from "./view.ts";

/** A step that has been written. With a zone it wins every position in that zone, and without just its own. */
export interface Written {
  readonly reference: Reference;
  readonly moves: number;
  readonly zone?: Zone;
}

/** A `line` or an `attack`. */
export interface Lemma extends Written {
  readonly reference: number;
  readonly zone: Zone;
}

/** A reply to each move of the opponent's: those that are not listed or idle lose to `otherwise`. */
interface Cover {
  readonly otherwise: Lemma | undefined;
  readonly listed: [number, Written][];
}

/** The work of a zone's cell or line, when a step is made and when one is tried on a position. */
const MAKING_WORK = 3;
const FITTING_WORK = 0.25;

/**
 * Writes wins out. It plays each on the board and asks the checker's own zones which defences are left, so what it
 * writes does not depend on how the search pruned. A step that already wins a position is used again.
 */
export class WinWriter {
  private readonly prover: Prover;
  private readonly view: View;
  private readonly page: Page;
  private readonly ofWin = new Map<Win, Lemma>();
  private readonly ofText = new Map<string, Lemma>();
  private readonly ofPosition = new Map<string, Written>();
  private readonly zoneSize: number;

  constructor(prover: Prover, view: View, page: Page) {
    this.prover = prover;
    this.view = view;
    this.page = page;
    this.zoneSize = view.board.length + view.marks.length;
  }

  /** The winner is to move. */
  win(win: Win): Written {
    const { view, prover } = this;
    prover.state.meter.spend(200);
    if (prover.state.board.count(view.player, 1) > 0) return this.line();
    const known = this.ofWin.get(win);
    if (known && this.fits(known)) return known;
    // A strategy from another position may want a cell that the winner has. It is then a move ahead.
    if (isStrategy(win) && view.board[win.move] === OWN) return this.win(win.otherwise ?? win.replies[0]);
    const key = isStrategy(win) && view.grid.black === 0 ? undefined : view.key();
    const same = key === undefined ? undefined : this.ofPosition.get(key);
    if (same && same.moves <= win.winsIn) return same;
    const written = this.attack(retrace(prover, view.player, win));
    if (key !== undefined) this.ofPosition.set(key, written);
    else if (isLemma(written)) this.ofWin.set(win, written);
    return written;
  }

  /** The loser is to move, and `winAfter` beats the first of each set of mirror images among its moves. */
  loss(first: number, winAfter: (cell: number) => Win): Written {
    const { page, view } = this;
    const mirrors = mirrorsOf(view.board, page.symmetries);
    const mirrorOf = (cell: number) => mirrors.find(({ images }) => images[cell] < cell);
    const otherwise = this.threat(winAfter(first).winsIn) ?? this.otherwise(undefined, first, winAfter);
    const replies = new Map<number, Written>();
    const replyTo = (cell: number): Written => {
      const mirror = mirrorOf(cell);
      if (mirror === undefined)
        return this.reply(cell, winAfter(cell), [...new Set(replies.values())].concat(otherwise ?? []));
      const image = mirror.images[cell];
      const { reference, moves } = replies.get(image) ?? replyTo(image);
      return { reference: afterTurning(mirror.id, reference), moves };
    };
    for (const cell of this.defences(otherwise).sort((a, b) => a - b)) replies.set(cell, replyTo(cell));
    return this.replies({ otherwise, listed: [...replies] });
  }

  /** The last of these that wins here too, within `most` moves. */
  fitting(written: readonly Written[], most: number = Number.POSITIVE_INFINITY): Written | undefined {
    return written.findLast((each) => each.moves <= most && isLemma(each) && this.fits(each));
  }

  /** The lemma of a win by fours, if the player would have one were it to move. */
  threat(horizon: number): Lemma | undefined {
    const winsIn = this.prover.fours.attack(this.view.player, horizon);
    // Without zones only the last move of a win serves more than one position.
    if (winsIn === 0 || (winsIn > 1 && this.view.grid.black !== 0)) return undefined;
    const written = this.win({ winsIn });
    return isLemma(written) ? written : undefined;
  }

  /** The opponent's legal moves that `otherwise` may not beat. */
  defences(otherwise: Lemma | undefined): number[] {
    const { view, prover } = this;
    prover.state.meter.charge(this.zoneSize);
    const cells = otherwise ? defencesOf(view.grid, otherwise.zone, view) : [...view.board.keys()];
    return cells.filter(
      (cell) => this.isEmpty(cell) && prover.state.board.legal.allows(cell, view.player ^ 1),
    );
  }

  private line(): Lemma {
    const { grid, board, player } = this.view;
    const move = this.prover.state.tactics.winningCell(player);
    const isOwn = (cell: number): boolean => board[cell] === OWN;
    const [line] = grid.through[move]
      .map((at) => grid.lines[at])
      .filter(({ cells }) => cells.every((cell) => cell === move || isOwn(cell)))
      .filter(({ flanks }) => !(grid.exact & OWN && flanks.some(isOwn)));
    const text = JSON.stringify(["line", move, line.cells[0], line.cells.at(-1)]);
    return this.ofText.get(text) ?? this.keep(text, lineZone(grid, move, line));
  }

  /** One step with a zone if that holds here, with its idle pairs or else without. If not, a move and its replies. */
  private attack(win: Win & { readonly move: number }): Written {
    const { view } = this;
    const winAfter = (cell: number): Win => afterDefence(win, cell, this.isEmpty);
    const coverOf = (idle: readonly Pair[]): Cover =>
      view.after(win.move, view.player, () => this.cover(win, idle, winAfter));
    const idle = this.idlePairs(win);
    const hopeful = idle.length > 0 ? this.lemma(win.move, idle, coverOf(idle)) : undefined;
    if (hopeful) return hopeful;
    const cover = coverOf([]);
    const lemma = this.lemma(win.move, [], cover);
    if (lemma) return lemma;
    const { reference, moves } = this.replies(cover);
    return { reference: this.page.write(["move", win.move, reference], moves + 1), moves: moves + 1 };
  }

  private cover(win: Win, idle: readonly Pair[], winAfter: (cell: number) => Win): Cover {
    const { prover, view } = this;
    const isFour = prover.state.board.count(view.player, 1) > 0;
    const otherwise = isFour
      ? this.line()
      : isStrategy(win)
        ? this.otherwise(win.otherwise, -1, winAfter)
        : (this.threat(win.winsIn - 1) ??
          this.otherwise(undefined, this.bestDefence(win.winsIn - 1), winAfter));
    const siblings: Written[] = [];
    const listed: [number, Written][] = [];
    for (const cell of this.defences(otherwise)) {
      if (idle.some((pair) => pair.includes(cell))) continue;
      const reply = this.reply(cell, winAfter(cell), siblings);
      if (!siblings.includes(reply)) siblings.push(reply);
      listed.push([cell, reply]);
    }
    return { otherwise, listed };
  }

  /** What beats a pass. Where that is not known, what beats the move `first` often does too. */
  private otherwise(
    pass: Win | undefined,
    first: number,
    winAfter: (cell: number) => Win,
  ): Lemma | undefined {
    const written = pass ? this.win(pass) : first < 0 ? undefined : this.reply(first, winAfter(first), []);
    return written && isLemma(written) && this.fits(written) ? written : undefined;
  }

  private bestDefence(horizon: number): number {
    const { prover, view } = this;
    const { moves, board } = prover.state;
    const start = prover.listDefences(view.player, horizon);
    const cell = moves.top > start ? moves.takeBest(start) : -1;
    moves.top = start;
    return cell >= 0 && board.legal.allows(cell, view.player ^ 1) ? cell : -1;
  }

  private reply(cell: number, win: Win, siblings: readonly Written[]): Written {
    return this.view.after(
      cell,
      this.view.player ^ 1,
      () => this.fitting(siblings, win.winsIn) ?? this.win(win),
    );
  }

  private lemma(move: number, idle: Pair[], { otherwise, listed }: Cover): Lemma | undefined {
    const { grid } = this.view;
    if (!otherwise || grid.black !== 0 || !listed.every(([, reply]) => isLemma(reply))) return undefined;
    const defences = (listed as [number, Lemma][]).sort(([a], [b]) => a - b);
    const references = defences.map(([cell, { reference }]) => [cell, reference]);
    const text = JSON.stringify(["attack", move, otherwise.reference, idle, references]);
    const known = this.ofText.get(text);
    if (known) return this.fits(known) ? known : undefined;
    this.prover.state.meter.charge(MAKING_WORK * this.zoneSize * (2 + defences.length));
    const zone = attackZone(
      grid,
      move,
      otherwise.zone,
      idle,
      defences.map(([cell, reply]) => [cell, reply.zone]),
    );
    return fits(zone, this.view) ? this.keep(text, zone) : undefined;
  }

  private replies({ otherwise, listed }: Cover): Written {
    const references = listed.map(([cell, { reference }]) => [cell, reference] as const);
    return {
      reference: this.page.write(["replies", otherwise?.reference ?? null, references]),
      moves: Math.max(otherwise?.moves ?? 0, ...listed.map(([, { moves }]) => moves)),
    };
  }

  private keep(text: string, zone: Zone): Lemma {
    const lemma = { reference: this.page.write(text, zone.moves), moves: zone.moves, zone };
    this.ofText.set(text, lemma);
    return lemma;
  }

  /** Two of the defender's lines may lack the same two cells, and a pair may have been played since. */
  private idlePairs(win: Win): Pair[] {
    const cells = isStrategy(win) ? win.idle : [];
    const named = new Set([win.move]);
    const pairs: Pair[] = [];
    for (let at = 0; at < cells.length; at += 2) {
      const pair: Pair = [cells[at], cells[at + 1]];
      if (pair.some((cell) => named.has(cell) || !this.isEmpty(cell))) continue;
      named.add(pair[0]).add(pair[1]);
      pairs.push(pair);
    }
    return pairs;
  }

  private fits({ zone }: Lemma): boolean {
    this.prover.state.meter.charge(Math.ceil(FITTING_WORK * this.zoneSize));
    return fits(zone, this.view);
  }

  private readonly isEmpty = (cell: number): boolean => this.view.board[cell] === EMPTY;
}

export function isLemma(written: Written): written is Lemma {
  return written.zone !== undefined;
}
