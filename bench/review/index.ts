import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, type Cell, chooseMove, type Effort, type ReviewRequest, review } from "../../lib/index.ts";
import type { Finding, Suite } from "../measure.ts";

/** A game that somebody won. */
type Decided = Pick<ReviewRequest, "rows" | "cols" | "k" | "rule" | "overline"> & { moves: Cell[] };

const OWN_GAMES = 24;
/** The most, in percent, of the better moves that an analysis may refute. */
const MOST_REFUTED = { quick: 20, normal: 10 };
const LEAST_FOUND = 90;

export const suite: Suite = function* () {
  const folder = process.env.GRIDJUDGE_CASES;
  const sets: [name: string, games: Decided[]][] = [["Games between levels", [...ownGames()]]];
  if (folder) {
    sets.push(["Gomocup", published(folder, "gomocup")]);
    sets.push(["Renju", published(folder, "renju-games").map(({ moves }) => ({ rule: "renju", moves }))]);
  } else {
    yield { work: "Published games", measured: "not run: GRIDJUDGE_CASES is not set" };
  }
  for (const effort of ["quick", "normal"] as const) {
    for (const [name, games] of sets) yield advice(name, games, effort);
  }
};

/** How often a review finds the turn, and how often an analysis then proves that the better move loses too. */
function advice(name: string, games: Decided[], effort: Effort & keyof typeof MOST_REFUTED): Finding {
  const outcomes = games.flatMap((game) => {
    const { turningMove, review: entries } = review({ ...game, effort });
    if (turningMove === null) return [];
    const moves = [...game.moves.slice(0, turningMove), entries[turningMove].better as Cell];
    return [analyze({ ...game, moves, effort }).outcome];
  });
  const refuted = outcomes.filter((outcome) => outcome === "win").length;
  return {
    work: `${name}, at ${effort}`,
    measured: `a turning move in ${outcomes.length} of ${games.length}; its better move refuted in ${refuted}`,
    target: `${LEAST_FOUND}%; under ${MOST_REFUTED[effort]}%`,
    met:
      100 * outcomes.length >= LEAST_FOUND * games.length &&
      100 * refuted < MOST_REFUTED[effort] * outcomes.length,
  };
}

function published(folder: string, name: string): Decided[] {
  return readFileSync(join(folder, `public/${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ verdict }) => verdict === "A" || verdict === "B")
    .map(({ rows, cols, k, overline, moves }) => ({ rows, cols, k, overline, moves }));
}

/** Each of levels 3 to 8 plays the next, with both colours, from the empty board. */
function* ownGames(): Iterable<Decided> {
  const size = { rows: 15, cols: 15, k: 5 };
  for (let seed = 0, found = 0; found < OWN_GAMES; seed++) {
    let [moves, verdict] = [[] as Cell[], "Pending"];
    while (verdict === "Pending") {
      const level = 3 + ((seed >> 1) % 6) + ((seed + moves.length) % 2);
      const answer = chooseMove({ ...size, moves, level, seed });
      [moves, verdict] = [answer.moves as Cell[], answer.verdict];
    }
    if (verdict === "Draw") continue;
    found++;
    yield { ...size, moves };
  }
}
