import { type AttackNode, type Attacks, type DefenceNode, HOPELESS, tollIn } from "./nodes.ts";

// How a node's cost follows from its children's. These steer the search, and no proof rests on them.

/** An attack's price is its cost and one move more, raised by its toll: by more while it is untried. */
const MOVE_COST = 16;
const TOLL_COST = 16;
const TOLL_FACTOR = 0.07;
const UNTRIED_FACTOR = 1.3;
const UNTRIED_TOLL_FACTOR = 0.65;
/** The search stays with an attack until it is this much dearer than the next. */
const PATIENCE = 0.3;

/** Defences often lose alike, so all but the dearest count for only a share of their cost. */
const THREAT_SHARE = 0.7;
const QUIET_SHARE = 0.5;
/** Until a pass is beaten, a quiet move's many defences are not known, and only guessed at. */
const PASS_FACTOR = 8;
const QUIET_FACTOR = 6;
const QUIET_COST = 90;
/** With rows this short the guide's scores say little, so a quiet move is judged by its pass alone. */
const SHORT_ROW = 4;
const LONE_PASS_FACTOR = 30;

export function priceOf({ cost, attack }: DefenceNode): number {
  return (cost + MOVE_COST) * (1 + TOLL_FACTOR * tollIn(attack)) + TOLL_COST * tollIn(attack);
}

/** The price of the best attack that is still untried. */
export function priceOfNext({ firstCost }: AttackNode, { untried }: Attacks): number {
  if (untried.length === 0) return HOPELESS;
  const toll = tollIn(untried[untried.length - 1]);
  return MOVE_COST + firstCost * (UNTRIED_FACTOR + UNTRIED_TOLL_FACTOR * toll) + TOLL_COST * toll;
}

/** The tried attack with the least price, unless the next untried one is as cheap. */
export function cheapestTried(node: AttackNode, attacks: Attacks): DefenceNode | undefined {
  let cheapest: DefenceNode | undefined;
  let least = priceOfNext(node, attacks);
  for (const child of attacks.tried) {
    const price = priceOf(child);
    if (price >= least) continue;
    least = price;
    cheapest = child;
  }
  return cheapest;
}

/** The cost at which `chosen` takes its node past `limit`, or has become clearly dearer than another attack. */
export function limitFor(chosen: DefenceNode, node: AttackNode, attacks: Attacks, limit: number): number {
  let rival = Math.min(HOPELESS, priceOfNext(node, attacks));
  for (const child of attacks.tried) if (child !== chosen) rival = Math.min(rival, priceOf(child));
  const price = Math.min(limit, (1 + PATIENCE) * rival);
  const toll = tollIn(chosen.attack);
  return Math.max(chosen.cost, Math.ceil((price - TOLL_COST * toll) / (1 + TOLL_FACTOR * toll) - MOVE_COST));
}

/** The place of the defence that is dearest to beat, or -1 if all that have been looked at are beaten. */
export function dearestDefence({ children }: DefenceNode): number {
  let dearest = -1;
  for (let at = 0, most = 0; at < children.length; at++) {
    if (children[at].cost <= most) continue;
    most = children[at].cost;
    dearest = at;
  }
  return dearest;
}

/** A node with the defender to move costs so many times its dearest defence, and `costOfRest` more. */
export function weightOfDearest({ stage }: DefenceNode, k: number): number {
  if (stage !== "pass") return 1;
  return k > SHORT_ROW ? PASS_FACTOR : LONE_PASS_FACTOR;
}

export function costOfRest({ stage, children, quietCost }: DefenceNode, dearest: number, k: number): number {
  if (stage === "pass") return QUIET_COST + (k > SHORT_ROW ? QUIET_FACTOR * quietCost : 0);
  let sum = 0;
  for (let at = 0; at < children.length; at++) if (at !== dearest) sum += children[at].cost;
  return (quietCost > 0 ? QUIET_SHARE : THREAT_SHARE) * sum;
}
