import type { Cell } from "../../cell.ts";
import { EFFORTS } from "../../effort.ts";
import { cellName, type Notation } from "../notation.ts";
import type { SearchQuestion } from "../question.ts";
import { type SgfNode, sgfText } from "../sgf-tree.ts";
import type { ProofAnswer, Variation } from "./answer.ts";

type Outcome = Pick<ProofAnswer, "next" | "outcome" | "plies">;

/** A proven outcome, as a sentence. */
export function claimText({ next, outcome, plies }: Outcome): string {
  if (outcome === "draw") return `${next} is to move, and neither side can force a win.`;
  return `${next} is to move, and ${outcome === "win" ? "wins" : "loses"} within ${plies} ${plies === 1 ? "ply" : "plies"}.`;
}

function summary(answer: ProofAnswer, { effort }: SearchQuestion): string {
  if (answer.outcome === null)
    return answer.verdict === "Draw" ? "The game is drawn." : `${answer.verdict} has won.`;
  if (answer.certificate !== null) return claimText(answer);
  const more = EFFORTS[EFFORTS.indexOf(effort) + 1];
  const advice = `Try ${more ? `effort ${more}, or ` : ""}gridjudge prove --out with no effort, which works until it is settled.`;
  return answer.outcome === "unknown"
    ? `Nothing is proven at effort ${effort}. ${advice}`
    : `${claimText(answer)} Its certificate does not fit the effort or the response. ${advice}`;
}

/** The claim, and the variations as the solution to a puzzle. */
export function proofText(answer: ProofAnswer, question: SearchQuestion): string {
  const { variations, next, outcome } = answer;
  const players = (next === "A") === (outcome === "win") ? "AB" : "BA";
  const tree = variations ? solution(variations, players, question.position) : [];
  return [summary(answer, question), ...tree].join("\n");
}

function solution(node: Variation, players: string, notation: Notation): string[] {
  const [winner, loser] = players;
  const { move, threat, defences, others } = node;
  const name = (cell: Cell): string => cellName(notation, cell);
  const names = (cells: readonly Cell[]): string => cells.map(name).join(", ");
  const indented = (next: Variation): string[] =>
    solution(next, players, notation).map((line) => `  ${line}`);
  const played = move && `${winner} plays ${name(move)}`;
  if (played && defences.length === 0 && threat.length === 0 && !others) return [`${played} and wins.`];
  if (played && threat.length === 1) {
    const [block] = defences;
    if (!block) return [`${played}, and ${loser} may not block ${name(threat[0])}.`];
    if (block.plies === 2) {
      return [
        `${played}, and ${loser} cannot block both ${name(block.move)} and ${block.reply?.move ? name(block.reply.move) : "another cell"}.`,
      ];
    }
    const rest = block.reply
      ? solution(block.reply, players, notation)
      : [`${winner} wins within ${block.plies - 1} more plies.`];
    return [`${played}, and ${loser} must block ${name(block.move)}.`, ...rest];
  }

  const threatens = threat.length > 0 ? `threatens ${names(threat)}` : "";
  const opening = played
    ? `${played}${threatens && `, which ${threatens}`}.`
    : threatens && `${winner} ${threatens}.`;
  const lines = opening ? [opening] : [];
  // Defences that are beaten in the same way share their lines.
  const alike = new Map<string, Cell[]>();
  for (const { move: defence, reply } of defences) {
    const text = reply ? indented(reply).join("\n") : "";
    alike.set(text, [...(alike.get(text) ?? []), defence]);
  }
  for (const [text, cells] of alike) {
    if (text !== "") lines.push(`If ${loser} plays ${cells.map(name).join(" or ")}:`, ...text.split("\n"));
  }
  const cut = alike.get("");
  if (cut) lines.push(`${loser} also loses after ${names(cut)}: see the certificate.`);
  if (threat.length > 0) lines.push("Any other move loses to the threat.");
  else if (others)
    lines.push(`If ${loser} plays anything${defences.length > 0 ? " else" : ""}:`, ...indented(others));
  return lines;
}

/** The position, with the variations after it. A pass stands for every defence that is not named. */
export function proofRecord(answer: ProofAnswer, question: SearchQuestion): string {
  const { position } = question;
  const isWinnerBlack = (answer.next === answer.first) === (answer.outcome === "win");
  const nodesOf = (node: Variation | null): SgfNode[] => {
    if (node === null) return [];
    const { move, threat, defences, others } = node;
    const isBlack = !isWinnerBlack;
    const replies: SgfNode[] = defences.map(({ move, plies, reply }) => ({
      isBlack,
      move,
      comment: `Loses within ${plies} plies.`,
      next: nodesOf(reply),
    }));
    if (others && threat.length !== 1)
      replies.push({ isBlack, move: null, comment: "Any other move.", next: nodesOf(others) });
    const comment =
      threat.length > 0
        ? `Threatens ${threat.map((cell) => cellName(position, cell)).join(", ")}.`
        : undefined;
    return move === null ? replies : [{ isBlack: isWinnerBlack, move, comment, next: replies }];
  };
  return sgfText(position, position.cells, summary(answer, question), nodesOf(answer.variations));
}
