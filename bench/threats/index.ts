import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Effort } from "../../lib/effort.ts";
import { analysisPuzzle } from "../../lib/game/analysis.ts";
import { Inquiry } from "../../lib/game/engine/inquiry.ts";
import { EFFORT_WORK, WorkMeter } from "../../lib/game/engine/work.ts";
import type { Board } from "../../lib/game/position.ts";
import { RENJU } from "../../lib/game/rules/index.ts";
import { type Finding, formatTime, median, type Suite, timeOnce } from "../measure.ts";
import { longWins } from "./own-games.ts";
import { boardsSideBySide, foursSideBySide } from "./twins.ts";

const OWN_GAMES = 30;

export const suite: Suite = function* () {
  const folder = process.env.GRIDJUDGE_CASES;
  if (folder) {
    yield reach("Ordinary puzzles", puzzles(folder, false), "quick", "win", 98);
    yield reach("Hard puzzles", puzzles(folder, true), "normal", "win", 90);
  } else {
    yield { work: "Puzzles", measured: "not run: GRIDJUDGE_CASES is not set" };
  }
  const sightings = [...longWins(OWN_GAMES)];
  const won = sightings.map((sighting) => sighting.won);
  const lost = sightings.map((sighting) => sighting.lost);
  yield reach("Wins of 13 to 40 plies from the player's games", won, "normal", "win", 80);
  yield reach("The same a move later, for the loser", lost, "normal", "loss", 80);
  const ofRenju = [...longWins(OWN_GAMES, RENJU)].map((sighting) => sighting.won);
  yield reach("Such wins from its games of renju", ofRenju, "normal", "win", 70);
  yield boardsSideBySide(won);
  yield foursSideBySide(won);
};

function puzzles(folder: string, areHard: boolean): Board[] {
  return readFileSync(join(folder, "public/threats.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ hard }) => hard === areHard)
    .map(({ board, k }) => analysisPuzzle.read({ board, k }).canonical);
}

/** An analysis searches in just this way until it has the outcome. */
function reach(name: string, boards: Board[], effort: Effort, outcome: string, percent: number): Finding {
  let proven = 0;
  const times = boards.map((board) =>
    timeOnce(() => {
      const { proof } = new Inquiry(board, new WorkMeter(), EFFORT_WORK[effort], "outcome");
      if (proof.value.outcome === outcome) proven++;
    }),
  );
  return {
    work: `${name}, at ${effort}`,
    measured: `${proven} of ${boards.length} proven, in a median of ${formatTime(median(times))}`,
    target: `${percent}%`,
    met: 100 * proven >= percent * boards.length,
  };
}
