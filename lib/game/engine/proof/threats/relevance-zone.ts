import { lowestBit } from "../../../../bits.ts";
import type { WorkMeter } from "../../work.ts";
import { type BitBoard, DEFENDER } from "./bit-board.ts";

/*
 * Each live line of the defender has *room* for so many more of its marks. For each word of lines a zone has
 *
 *     | room for none | for at most one | for at most two | idle |
 *
 * A line in none of the first three has room for three. A word for each 32 cells follows: those that are played.
 */
const NO_ROOM = 0;
const ROOM_FOR_ONE = 1;
const ROOM_FOR_TWO = 2;
/** The defender's fours that are allowed for already, each with its block. */
const IDLE = 3;
const PER_WORD = 4;

/**
 * A relevance zone that is being worked on. It says what a strategy asks of a position: that the defender keeps
 * off the cells that the attacker plays, and has no more marks on any line than there is room for.
 */
export class RelevanceZone {
  readonly words: Int32Array;
  /** The words that it takes in a `ZoneStore`, which adds the position's marks. */
  readonly storedSize: number;
  private readonly playedAt: number;
  private readonly board: BitBoard;
  private readonly meter: WorkMeter;

  constructor(board: BitBoard, meter: WorkMeter) {
    this.board = board;
    this.meter = meter;
    this.playedAt = PER_WORD * board.wordCount;
    this.words = new Int32Array(this.playedAt + board.marks.length / 2);
    this.storedSize = this.words.length + board.marks.length;
  }

  /** The cells on which one more of the defender's marks would not fit, some more than once. */
  defences(): number[] {
    const { words, board } = this;
    const cells: number[] = [];
    for (let at = this.playedAt, first = 0; at < words.length; at++, first += 32) {
      for (let played = words[at]; played !== 0; played &= played - 1) {
        if (board.owners[first + lowestBit(played)] === 0) cells.push(first + lowestBit(played));
      }
    }
    for (let word = 0; word < board.wordCount; word++) {
      board.addGaps(cells, word, words[PER_WORD * word + NO_ROOM] & board.live(DEFENDER, word));
    }
    return cells;
  }

  /** Whether the defender's four on `line` is allowed for already. */
  isIdle(line: number): boolean {
    return (this.words[PER_WORD * (line >> 5) + IDLE] & (1 << line)) !== 0;
  }

  /** Makes it ask nothing. */
  clear(): void {
    this.words.fill(0);
  }

  addPlayed(cell: number): void {
    this.words[this.playedAt + (cell >> 5)] |= 1 << cell;
  }

  addIdle(line: number): void {
    this.words[PER_WORD * (line >> 5) + IDLE] |= 1 << line;
  }

  /** Asks all that `other` asks, too. */
  add(other: RelevanceZone): void {
    const { words, board } = this;
    const added = other.words;
    for (let word = 0, at = 0; word < board.wordCount; word++, at += PER_WORD) {
      const live = board.live(DEFENDER, word);
      words[at + NO_ROOM] |= added[at + NO_ROOM] & live;
      words[at + ROOM_FOR_ONE] |= added[at + ROOM_FOR_ONE] & live;
      words[at + ROOM_FOR_TWO] |= added[at + ROOM_FOR_TWO] & live;
    }
    for (let at = this.playedAt; at < words.length; at++) words[at] |= added[at];
    this.meter.charge(this.storedSize >> 1);
  }

  /** Asks that no line of the defender comes within one mark of being filled. */
  forbidFours(): void {
    const { words, board } = this;
    for (let word = 0, at = 0; word < board.wordCount; word++, at += PER_WORD) {
      words[at + NO_ROOM] |= board.lines(DEFENDER, 2, word);
      words[at + ROOM_FOR_ONE] |= board.lines(DEFENDER, 3, word);
      words[at + ROOM_FOR_TWO] |= board.lines(DEFENDER, 4, word);
    }
    this.meter.charge(this.playedAt);
  }

  /** Allows for a move on any cell but the `defences`. That may lie on any line, so each has room for one fewer. */
  allowAnyOther(): void {
    const { words } = this;
    for (let at = 0; at < this.playedAt; at += PER_WORD) {
      words[at + NO_ROOM] = words[at + ROOM_FOR_ONE];
      words[at + ROOM_FOR_ONE] = words[at + ROOM_FOR_TWO];
      words[at + ROOM_FOR_TWO] = -1;
    }
    this.meter.charge(this.playedAt >> 1);
  }

  /** Takes the room for a defender's mark on `cell`. Returns false, part way through, if a line has none. */
  takeRoomForMark(cell: number): boolean {
    const { words, through } = this.board.layout;
    this.meter.charge(20);
    for (let crossing = 4 * cell; crossing < 4 * cell + 4; crossing++) {
      if (!this.takeRoom(words[crossing], through[crossing])) return false;
    }
    return true;
  }

  /** The same for a four on either empty cell of `line`, which the attacker blocks on the other. */
  takeRoomForFour(line: number): boolean {
    const first = this.board.firstEmpty(line);
    const last = this.board.lastEmpty(line);
    if (this.isPlayed(first) || this.isPlayed(last)) return false;
    const { words, through } = this.board.layout;
    this.meter.charge(50);
    for (let direction = 0; direction < 4; direction++) {
      const one = 4 * first + direction;
      const other = 4 * last + direction;
      // The block kills a line through both cells.
      const both = words[one] === words[other] ? through[one] & through[other] : 0;
      if (!this.takeRoom(words[one], through[one] & ~both)) return false;
      if (!this.takeRoom(words[other], through[other] & ~both)) return false;
    }
    return true;
  }

  private isPlayed(cell: number): boolean {
    return (this.words[this.playedAt + (cell >> 5)] & (1 << cell)) !== 0;
  }

  private takeRoom(word: number, lines: number): boolean {
    const { words } = this;
    const at = PER_WORD * word;
    const live = lines & this.board.live(DEFENDER, word);
    if ((words[at + NO_ROOM] & live) !== 0) return false;
    words[at + NO_ROOM] |= words[at + ROOM_FOR_ONE] & live;
    words[at + ROOM_FOR_ONE] |= words[at + ROOM_FOR_TWO] & live;
    words[at + ROOM_FOR_TWO] |= live;
    return true;
  }
}
