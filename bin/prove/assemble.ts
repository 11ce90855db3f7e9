import type { Answer, Reference, Step } from "../../lib/game/certificate/format.ts";
import { afterTurning, pliesOfWin } from "../../lib/game/engine/index.ts";
import { emptyCells } from "../../lib/game/position.ts";
import { frameOf } from "../../lib/game/proof/frame.ts";
import type { SearchQuestion } from "../../lib/game/question.ts";
import type { Goal } from "./goals.ts";
import { Replies, type Turn, type Turned } from "./nodes.ts";
import type { Strategy } from "./piece.ts";
import { loadPiece } from "./state.ts";
import type { Tree } from "./tree.ts";

/** A step of the certificate, and the most moves that it needs to win. */
interface Written {
  readonly reference: Reference | null;
  readonly moves: number;
}

/** The lines of the certificate of a goal that is proven. */
export async function certificateOf(
  question: SearchQuestion,
  { outcome, trees }: Goal,
  folder: string,
): Promise<string[]> {
  const assembly = new Assembly(folder);
  const strategies: [Reference | null, Reference | null] = [null, null];
  let plies: number | null = null;
  for (const tree of trees) {
    const { reference, moves } = await assembly.add(tree);
    const { player } = tree;
    strategies[player] = reference;
    if (tree.mustWin) plies = pliesOfWin(moves, player, emptyCells(question.canonical.cells).length);
  }
  const [first, last] = frameOf(question, outcome, { strategies, plies });
  return [first].concat(assembly.steps, last);
}

/** Joins the pieces that a proof uses, and the splits above them, into the steps of one certificate. */
class Assembly {
  /** Lines 2 and on. */
  readonly steps: string[] = [];
  private readonly folder: string;
  private readonly copied = new Map<Strategy, Reference | null>();
  private readonly written = new Map<Turn, Written>();
  /** Steps with zones mean the same everywhere, so equal ones are written once. */
  private readonly lemmas = new Map<string, number>();

  constructor(folder: string) {
    this.folder = folder;
  }

  /** The tree must be proven. */
  async add(tree: Tree): Promise<Written> {
    const used = new Map<string, Set<Strategy>>();
    for (const strategy of strategiesOf(
      tree,
      tree.root instanceof Replies ? tree.root : tree.root.to,
      new Set(),
    )) {
      used.set(strategy.piece, (used.get(strategy.piece) ?? new Set<Strategy>()).add(strategy));
    }
    for (const [name, strategies] of used) await this.copy(name, [...strategies]);
    return tree.root instanceof Replies ? this.replies(tree, tree.root) : this.turn(tree, tree.root);
  }

  /** Copies those of a piece's steps that the strategies reach. */
  private async copy(name: string, strategies: readonly Strategy[]): Promise<void> {
    const texts = ["", "", ...(await loadPiece(this.folder, name))[1].steps.split("\n")];
    const reached: (Step | true)[] = [];
    const reach = (line: number): number => {
      reached[line] ??= true;
      return line;
    };
    for (const { reference } of strategies) renumbered(reference, reach);
    for (let line = reached.length - 1; line >= 2; line--) {
      if (reached[line]) reached[line] = withReferences(JSON.parse(texts[line]), reach);
    }
    const lines: number[] = [];
    reached.forEach((step, line) => {
      lines[line] = this.steps.length + 2;
      const text = JSON.stringify(withReferences(step as Step, (old) => lines[old]));
      const known = this.lemmas.get(text);
      if (known !== undefined) lines[line] = known;
      else this.steps.push(text);
      if (/^\["(line|attack)"/.test(text)) this.lemmas.set(text, lines[line]);
    });
    for (const strategy of strategies)
      this.copied.set(
        strategy,
        renumbered(strategy.reference, (old) => lines[old]),
      );
  }

  private strategy({ symmetry, to }: Turned<Strategy>): Written {
    return turnedBy(symmetry.id, { reference: this.copied.get(to) ?? null, moves: to.moves });
  }

  private turn(tree: Tree, { symmetry, to: turn }: Turned<Turn>): Written {
    if (turn.strategy) return turnedBy(symmetry.id, this.strategy(turn.strategy));
    let written = this.written.get(turn);
    if (written === undefined) {
      const { cell, replies } = tree.provenOption(turn);
      const { reference, moves } = this.replies(tree, replies);
      written = { reference: this.write(["move", cell, reference]), moves: moves + 1 };
      this.written.set(turn, written);
    }
    return turnedBy(symmetry.id, written);
  }

  private replies(tree: Tree, { answered, hard, mirrors }: Replies): Written {
    const answers = new Map<number, Written>();
    for (const [cell, strategy] of answered) answers.set(cell, this.strategy(strategy));
    for (const [cell, turn] of hard) answers.set(cell, this.turn(tree, turn));
    for (const [cell, answer] of [...answers]) {
      for (const { id, images } of mirrors) {
        if (!answers.has(images.indexOf(cell))) answers.set(images.indexOf(cell), turnedBy(id, answer));
      }
    }
    const listed = [...answers].flatMap(([cell, { reference }]) =>
      reference === null ? [] : [[cell, reference] as const],
    );
    return {
      reference: this.write(["replies", null, listed.sort(([a], [b]) => a - b)]),
      moves: Math.max(0, ...[...answers.values()].map(({ moves }) => moves)),
    };
  }

  private write(step: Step): number {
    return this.steps.push(JSON.stringify(step)) + 1;
  }
}

function* strategiesOf(tree: Tree, node: Turn | Replies, seen: Set<Turn | Replies>): Generator<Strategy> {
  if (seen.has(node)) return;
  seen.add(node);
  if (node instanceof Replies) {
    for (const { to } of node.answered.values()) yield to;
    for (const { to } of node.hard.values()) yield* strategiesOf(tree, to, seen);
  } else if (node.strategy) yield node.strategy.to;
  else yield* strategiesOf(tree, tree.provenOption(node).replies, seen);
}

function turnedBy(symmetry: number, { reference, moves }: Written): Written {
  return { reference: reference === null ? null : afterTurning(symmetry, reference), moves };
}

function renumbered<Kind extends Reference | null>(reference: Kind, map: (line: number) => number): Kind {
  if (reference === null) return reference;
  return (typeof reference === "number" ? map(reference) : [map(reference[0]), reference[1]]) as Kind;
}

function withReferences(step: Step, map: (line: number) => number): Step {
  const to = <Kind extends Reference | null>(reference: Kind): Kind => renumbered(reference, map);
  switch (step[0]) {
    case "attack":
      return [step[0], step[1], to(step[2]), step[3], step[4].map(([cell, reply]) => [cell, to(reply)])];
    case "move":
      return [step[0], step[1], to(step[2])];
    case "replies":
      return [step[0], to(step[1]), step[2].map(([cell, reply]) => [cell, to(reply)])];
    case "pairs":
      return [step[0], step[1], to(step[2])];
    case "split":
      return [step[0], step[1], to(step[2]), to(step[3])];
    case "blocks":
      return [step[0], step[1].map(([cells, block, pairs, next]): Answer => [cells, block, pairs, to(next)])];
    default:
      return step;
  }
}
