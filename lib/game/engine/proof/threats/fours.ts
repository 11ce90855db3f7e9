import { lowestBit } from "../../../../bits.ts";
import { NONE, SEVERAL } from "../../board/tactics.ts";
import type { WorkMeter } from "../../work.ts";
import { ATTACKER, type BitBoard, DEFENDER, type Role } from "./bit-board.ts";

/** One look plays at most so many fours. */
const MOST_TRIES = 40;

/**
 * A quick look for a win by fours (VCF), each of which builds on the one before. It may miss a win, which the
 * search around it then finds as it finds any other.
 *
 * The player's `FoursProbe` does the like on the guide's board, on which a move is far dearer. And a win that
 * is found here goes into a proof, so it should not rest on the player's tables of shapes.
 */
export class FourChains {
  /** For each node on the path, its fours, each followed by the cell that blocks it. */
  private readonly pairs: number[] = [];
  private triesLeft = 0;
  private readonly board: BitBoard;
  private readonly meter: WorkMeter;

  constructor(board: BitBoard, meter: WorkMeter) {
    this.board = board;
    this.meter = meter;
  }

  /**
   * The fours of such a win for `role`, from the last to the first. It is to move and has no four yet.
   * `forced` is the other side's threat.
   */
  find(role: Role, forced: number): number[] | undefined {
    this.triesLeft = MOST_TRIES;
    return this.extend(role, forced, NONE, 0);
  }

  /** `last` is the four to build on, if any, and `start` is where this node's `pairs` begin. */
  private extend(role: Role, forced: number, last: number, start: number): number[] | undefined {
    const { board, pairs } = this;
    if (forced === SEVERAL) return undefined;
    const end = this.listFours(role, forced === NONE ? last : forced, start);
    this.meter.spend(20 + (((end - start) * (end - start)) >> 3));
    const fork = this.forkAmong(start, end, forced);
    if (fork !== NONE) return [fork];

    const other = role === ATTACKER ? DEFENDER : ATTACKER;
    const isFreeFirstFour = role === ATTACKER && start === 0 && forced === NONE;
    for (let at = start; at < end && this.triesLeft > 0; at += 2) {
      const four = pairs[at];
      const block = pairs[at + 1];
      const joins = isFreeFirstFour && this.meetsAnother(at, end);
      const isWorthTrying = forced === NONE ? joins || this.leadsOn(role, four, block) : four === forced;
      if (!isWorthTrying) continue;
      this.triesLeft--;
      board.play(four, role);
      board.play(block, other);
      const chain = this.extend(role, this.threatThrough(other, block), joins ? NONE : four, end);
      board.undo();
      board.undo();
      if (chain === undefined) continue;
      chain.push(four);
      return chain;
    }
    return undefined;
  }

  /** A listed four that needs two different blocks, or `NONE`. Against a threat, it must be the block. */
  private forkAmong(start: number, end: number, forced: number): number {
    const { pairs } = this;
    for (let at = start; at < end; at += 2) {
      if (forced !== NONE && pairs[at] !== forced) continue;
      for (let other = at + 2; other < end; other += 2) {
        if (pairs[other] === pairs[at] && pairs[other + 1] !== pairs[at + 1]) return pairs[at];
      }
    }
    return NONE;
  }

  /** Lists the fours on the lines through `cell`, or all if it is `NONE`, and returns where the list ends. */
  private listFours(role: Role, cell: number, start: number): number {
    const { board } = this;
    const { words, through } = board.layout;
    let end = start;
    if (cell === NONE) {
      this.meter.charge(board.wordCount);
      for (let word = 0; word < board.wordCount; word++) end = this.add(role, word, -1, end);
      return end;
    }
    for (let crossing = 4 * cell; crossing < 4 * cell + 4; crossing++) {
      end = this.add(role, words[crossing], through[crossing], end);
    }
    // A new four may cross an old one, so the lines through each of its cells are listed too.
    for (let at = start, own = end; at < own && board.owners[cell] !== 0; at += 2) {
      const four = this.pairs[at];
      for (let crossing = 4 * four; crossing < 4 * four + 4; crossing++) {
        const direct = 4 * cell + (crossing & 3);
        const listed = words[direct] === words[crossing] ? through[direct] : 0;
        end = this.add(role, words[crossing], through[crossing] & ~listed, end);
      }
      this.meter.charge(10);
    }
    return end;
  }

  /** Lists the fours on some of a word's lines. */
  private add(role: Role, word: number, lines: number, start: number): number {
    const { board, pairs } = this;
    let end = start;
    for (let rest = board.lines(role, 2, word) & lines; rest !== 0; rest &= rest - 1) {
      const line = 32 * word + lowestBit(rest);
      const first = board.firstEmpty(line);
      const last = board.lastEmpty(line);
      pairs[end++] = first;
      pairs[end++] = last;
      pairs[end++] = last;
      pairs[end++] = first;
      this.meter.charge(4 * board.k);
    }
    return end;
  }

  /** Whether a first four shares a line with another, such that the two together would make a three. */
  private meetsAnother(at: number, end: number): boolean {
    const { pairs, board } = this;
    const { words, through } = board.layout;
    for (let direction = 0; direction < 4; direction++) {
      const word = words[4 * pairs[at] + direction];
      const lines =
        board.lines(ATTACKER, 4, word) & ~board.lines(ATTACKER, 3, word) & through[4 * pairs[at] + direction];
      for (let other = 0; other < end && lines !== 0; other += 2) {
        const crossing = 4 * pairs[other] + direction;
        if (pairs[other] === pairs[at] || pairs[other] === pairs[at + 1]) continue;
        if (words[crossing] === word && (through[crossing] & lines) !== 0) return true;
      }
    }
    this.meter.charge(10 + end);
    return false;
  }

  /** Whether a four also makes a three that its block leaves standing. */
  private leadsOn(role: Role, four: number, block: number): boolean {
    const { words, through } = this.board.layout;
    this.meter.charge(10);
    for (let direction = 0; direction < 4; direction++) {
      const word = words[4 * four + direction];
      const blocked = word === words[4 * block + direction] ? through[4 * block + direction] : 0;
      if ((this.board.lines(role, 3, word) & through[4 * four + direction] & ~blocked) !== 0) return true;
    }
    return false;
  }

  private threatThrough(role: Role, cell: number): number {
    const { board } = this;
    for (let crossing = 4 * cell; crossing < 4 * cell + 4; crossing++) {
      if (board.lines(role, 1, board.layout.words[crossing]) !== 0) return board.threat(role);
    }
    return NONE;
  }
}
