import type { Variation } from "../../lib/game/proof/answer.ts";
import type { Cell } from "../../lib/index.ts";
import type { Line } from "../game/line.ts";
import type { Checked } from "./proof.ts";

/** What the loser can try. */
export interface Defences {
  /** Those that have a reply of their own. Only the API's variations say how long each lasts. */
  readonly own: readonly { readonly move: Cell; readonly plies?: number }[];
  /** The reply to every other move. */
  readonly otherwise?: Cell | null;
  readonly threat: Line;
}

/** The defences once `moves` have been played from `node`, if the variations go that far. */
export function inVariations(node: Variation | null, moves: Line): Defences | undefined {
  if (node === null || (node.move && String(node.move) !== String(moves[0]))) return undefined;
  const [defence, ...rest] = moves.slice(node.move ? 1 : 0);
  if (defence === undefined) return { own: node.defences, otherwise: node.others?.move, threat: node.threat };
  const listed = node.defences.find(({ move }) => String(move) === String(defence));
  return inVariations(listed ? listed.reply : node.others, rest);
}

/** Tries every one of `cells` on the certificate. The defences are those that avoid its commonest reply. */
export async function inCertificate({ checker }: Checked, moves: Line, cells: Line): Promise<Defences> {
  const replies = await checker.replies(moves, cells);
  const names = replies.map(String);
  const counts = names.map((name) => names.filter((other) => other === name).length);
  const most = Math.max(...counts);
  const otherwise = most > 1 ? replies[counts.indexOf(most)] : undefined;
  const own = cells.filter((_, index) => replies[index] && names[index] !== String(otherwise));
  return { own: own.map((move) => ({ move })), otherwise, threat: [] };
}
