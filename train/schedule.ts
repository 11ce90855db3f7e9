import { untaughtWeights, type Weights } from "../lib/game/engine/play/weights.ts";
import { FREESTYLE, RENJU } from "../lib/game/rules/index.ts";
import type { Course } from "./rounds.ts";

/** Early games only need to be better than none, so they are few and shallow, and are soon forgotten. */
export function gomokuCourse(): Course {
  const rounds = [
    { pairs: 150, work: 600_000, tuningRate: 0, recall: 1 },
    { pairs: 200, work: 600_000, tuningRate: 0, recall: 2 },
    { pairs: 300, work: 800_000, tuningRate: 0, recall: 2 },
    { pairs: 450, work: 1_200_000, tuningRate: 0, recall: 2 },
    { pairs: 1000, work: 1_200_000, tuningRate: 0.06, recall: 2 },
    { pairs: 1500, work: 1_600_000, tuningRate: 0.04, recall: 3 },
    { pairs: 2000, work: 1_600_000, tuningRate: 0.03, recall: 3 },
    { pairs: 2000, work: 2_000_000, tuningRate: 0.02, recall: 4 },
    // The constants settle far more slowly than the rest, so most of the games come last.
    { pairs: 3500, work: 2_000_000, tuningRate: 0.02, recall: 4 },
    { pairs: 3000, work: 2_000_000, tuningRate: 0.015, recall: 4 },
  ];
  return { rule: FREESTYLE, rounds, start: [untaughtWeights()], adjusts: false };
}

/** Most of gomoku holds in renju, so each colour starts from its weights, and keeps its constants. */
export function renjuCourse(gomoku: Weights): Course {
  const rounds = [
    { pairs: 150, work: 600_000, tuningRate: 0, recall: 1 },
    { pairs: 550, work: 800_000, tuningRate: 0, recall: 2 },
    { pairs: 700, work: 800_000, tuningRate: 0, recall: 2 },
    { pairs: 700, work: 1_000_000, tuningRate: 0, recall: 3 },
  ];
  return { rule: RENJU, rounds, start: [gomoku, gomoku], adjusts: true };
}
