import type { Remote } from "comlink";
import type { Claim } from "../../lib/game/certificate/index.ts";
import type { Variation } from "../../lib/game/proof/answer.ts";
import type { Player } from "../game/game.ts";
import type { Line } from "../game/line.ts";
import type { Checker } from "./worker.ts";

/** A certificate that this page has checked, and the worker that plays from it. */
export interface Checked {
  readonly file: Blob;
  readonly isGzipped: boolean;
  readonly claim: Claim;
  readonly checker: Remote<Checker>;
  close(): void;
  /** Settles on `close`, after which the checker answers nothing. */
  readonly closed: Promise<null>;
}

/** A checked certificate that is being played against. */
export interface Proof {
  readonly certificate: Checked;
  /** `null` for a draw or a file. */
  readonly variations: Variation | null;
  /** The moves that lead to the claim's position. */
  readonly root: Line;
  /** The side that the person plays: the loser, or in a draw either. */
  readonly challenger: Player;
}
