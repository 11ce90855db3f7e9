import { quote } from "../../lib/errors.ts";
import { FREESTYLE, RENJU, type RuleSet, STANDARD } from "../../lib/game/rules/index.ts";
import { Refusal } from "./game.ts";

/** By the protocol's numbers. */
const RULES: Readonly<Record<number, RuleSet>> = { 0: FREESTYLE, 1: STANDARD, 4: RENJU };

/** The time for a move until the manager gives one. */
const DEFAULT_TURN_MS = 1000;
/** Kept back from every limit, for the pipe and for a pause of the garbage collector or the system. */
const MARGIN_MS = 25;
const MARGIN_SHARE = 0.03;
/** Each move gets this share of the match's remaining time, so that time never runs out. */
const MATCH_SHARE = 1 / 16;

/** What the manager has said with `INFO`. A value that makes no sense is reported when a move needs it. */
export class Settings {
  private readonly values = new Map<string, string>();

  read(text: string): void {
    const [key, value = ""] = text.toLowerCase().split(/\s+/);
    this.values.set(key, value);
    if (key === "timeout_match") this.values.delete("time_left");
  }

  rule(): RuleSet {
    const rule = this.number("rule", 0);
    if (rule in RULES) return RULES[rule];
    throw new Refusal(
      `Rule ${rule} is not played here. Use 0 for free style, 1 for exactly five, or 4 for renju.`,
    );
  }

  millisecondsForMove(): number {
    const limit = Math.min(this.number("timeout_turn", DEFAULT_TURN_MS), this.timeLeft() * MATCH_SHARE);
    return limit * (1 - MARGIN_SHARE) - MARGIN_MS;
  }

  /** Keeps the match's clock, for a manager that does not send `time_left` before every move. */
  spend(milliseconds: number): void {
    const left = this.timeLeft() - milliseconds;
    if (Number.isFinite(left)) this.values.set("time_left", String(left));
  }

  private timeLeft(): number {
    const match = this.number("timeout_match", Number.POSITIVE_INFINITY);
    const left = this.number("time_left", match);
    // A match of 0 has no limit, and then a clock that reads 0 or less has not run out.
    return match === 0 && left <= 0 ? Number.POSITIVE_INFINITY : left;
  }

  private number(key: string, absent: number): number {
    const text = this.values.get(key);
    if (text === undefined) return absent;
    if (text !== "" && Number.isFinite(Number(text))) return Number(text);
    throw new Refusal(`INFO ${key} should be a number, not ${quote(text)}.`);
  }
}
