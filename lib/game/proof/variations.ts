import type { Pair, Reference, Step } from "../certificate/format.ts";
import { imagesOf } from "../certificate/grid.ts";
import type { Body } from "../engine/index.ts";
import { type Board, emptyCells } from "../position.ts";
import type { Variation } from "./answer.ts";

const MOST_NODES = 200;
/** How far the first defence at every turn strays. That line is never cut. */
const MAIN_LINE = -1;

/** A place in a proof. */
interface Place {
  readonly reference: Reference;
  /** The board's cell for each of the step's. */
  readonly cells: readonly number[];
  readonly empty: ReadonlySet<number>;
  /** The most moves that the winner still needs. */
  readonly moves: number;
  /** The block that answers a four of the loser's, after which the same step goes on. */
  readonly block?: number;
}

/** A node of the tree, with where its branches lead. */
interface Branches {
  readonly move: number | null;
  readonly defences: (readonly [number, Place])[];
  readonly others?: Place;
}

/** Reads a win or a loss as a tree for people: first the longest defences, then what strays from them least. */
export function variationsOf(board: Board, body: Body): Variation<number> {
  const proof = new Reading(board, body);
  const root: { node?: Variation<number> } = {};
  const waiting = [
    {
      strays: MAIN_LINE,
      place: proof.start,
      hang: (node: Variation<number>): unknown => Object.assign(root, { node }),
    },
  ];
  for (let count = 0; count < MOST_NODES && waiting.length > 0; count++) {
    const [{ strays, place, hang }] = waiting.sort((a, b) => a.strays - b.strays).splice(0, 1);
    const { move, defences, others } = proof.branches(place);
    const node: Variation<number> = {
      move,
      threat: (others && proof.fours(others)) ?? [],
      defences: [],
      others: null,
    };
    hang(node);
    const strayed = Math.max(0, strays);
    let rank = 0;
    for (const [cell, next] of defences) {
      const defence: Variation<number>["defences"][number] = {
        move: cell,
        plies: 2 * next.moves,
        reply: null,
      };
      node.defences.push(defence);
      // A four that is simply blocked puts the loss off, but tests nothing. A last move is never left out.
      const detour = next.moves === 1 ? -MOST_NODES : next.block === undefined ? rank++ : MOST_NODES;
      waiting.push({
        strays: strays === MAIN_LINE && node.defences.length === 1 ? MAIN_LINE : strayed + detour,
        place: next,
        hang: (reply) => Object.assign(defence, { reply }),
      });
    }
    if (others)
      waiting.push({
        strays: defences.length === 0 ? strays : strayed + Math.min(rank, 1),
        place: others,
        hang: (reply) => Object.assign(node, { others: reply }),
      });
  }
  return root.node as Variation<number>;
}

class Reading {
  readonly start: Place;
  private readonly board: Board;
  private readonly body: Body;

  constructor(board: Board, body: Body) {
    this.board = board;
    this.body = body;
    this.start = {
      reference: (body.strategies[0] ?? body.strategies[1]) as Reference,
      cells: [...board.cells.keys()],
      empty: new Set(emptyCells(board.cells)),
      moves: Math.ceil((body.plies ?? 0) / 2),
    };
  }

  branches(place: Place): Branches {
    const [step, cells] = this.stepAt(place);
    if (step[0] === "replies")
      return { move: null, ...this.replies({ ...place, cells }, step[1], step[2], []) };
    const move = place.block ?? cells[step[1] as number];
    const after = {
      ...place,
      cells,
      empty: without(place.empty, move),
      moves: place.moves - 1,
      block: undefined,
    };
    if (step[0] === "attack") return { move, ...this.replies(after, step[2], step[4], step[3]) };
    if (step[0] !== "move" || step[2] === null) return { move, defences: [] };
    return { ...this.branches({ ...after, reference: step[2] }), move };
  }

  /** The moves of a win by fours from here, if that is what the proof plays. */
  fours(place: Place): number[] | undefined {
    const { move, defences, others } = this.branches(place);
    if (others === undefined) return defences.length === 0 ? [move as number] : undefined;
    if (this.stepAt(others)[0][0] !== "line") return undefined;
    // Where the block would be a foul, no defence is listed.
    if (defences.length === 0) return [move as number, this.branches(others).move as number];
    const [[block, next]] = defences;
    const rest = this.fours(next);
    return rest && [move as number, block, ...rest];
  }

  /** The loser is to move. */
  private replies(
    place: Place,
    otherwise: number | null,
    listed: readonly (readonly [number, Reference])[],
    idle: readonly Pair[],
  ): Omit<Branches, "move"> {
    const { cells, empty } = place;
    const to = (reference: Reference, cell?: number): Place => {
      const line = typeof reference === "number" ? reference : reference[0];
      return {
        cells,
        reference,
        empty: without(empty, cell),
        moves: Math.min(place.moves, this.body.moves[line]),
      };
    };
    const line = typeof place.reference === "number" ? place.reference : place.reference[0];
    const defences = [
      ...listed.map(([cell, reference]) => [cells[cell], to(reference, cells[cell])] as const),
      ...idle
        .flatMap(([first, second]): Pair[] => [
          [cells[first], cells[second]],
          [cells[second], cells[first]],
        ])
        .map(([four, block]) => [four, { ...to(line, four), block }] as const),
    ]
      .filter(([cell]) => empty.has(cell))
      .sort(([a, first], [b, second]) => second.moves - first.moves || a - b);
    return {
      defences,
      others: otherwise !== null && defences.length < empty.size ? to(otherwise) : undefined,
    };
  }

  private stepAt({ reference, cells }: Place): [Step, readonly number[]] {
    const [line, symmetry] = typeof reference === "number" ? [reference, 0] : reference;
    const turned = [...cells];
    for (const [cell, image] of imagesOf(this.board.rows, this.board.cols, symmetry).entries())
      turned[image] = cells[cell];
    return [JSON.parse(this.body.steps[line - 2]), turned];
  }
}

function without(cells: ReadonlySet<number>, cell?: number): Set<number> {
  return new Set([...cells].filter((other) => other !== cell));
}

export function mapMoves<From, To>(node: Variation<From>, map: (move: From) => To): Variation<To> {
  const mapped = (next: Variation<From> | null): Variation<To> | null => next && mapMoves(next, map);
  return {
    move: node.move === null ? null : map(node.move),
    threat: node.threat.map(map),
    defences: node.defences.map(({ move, plies, reply }) => ({
      move: map(move),
      plies,
      reply: mapped(reply),
    })),
    others: mapped(node.others),
  };
}
