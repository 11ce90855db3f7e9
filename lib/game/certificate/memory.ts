import { MOST, type Steps, tooLarge } from "./format.ts";

/** What has been worked out for each step, from its first use until its last. So each is checked once. */
export class Memory<Value> {
  private readonly values = new Map<number, Value>();
  private readonly usesLeft: Int32Array;
  private readonly sizeOf: (value: Value) => number;
  private bytes = 0;

  constructor({ uses }: Steps, sizeOf: (value: Value) => number) {
    this.usesLeft = Int32Array.from(uses);
    this.sizeOf = sizeOf;
  }

  get(line: number): Value | undefined {
    return this.values.get(line);
  }

  keep(line: number, value: Value): Value {
    this.bytes += this.sizeOf(value);
    if (this.bytes > MOST.memory) tooLarge(line, "no more shared steps than 1 GB can keep");
    this.values.set(line, value);
    return value;
  }

  /** Only a step that is itself checked just once may say that it is done with another. */
  release(line: number): void {
    const value = this.values.get(line);
    if (--this.usesLeft[line] > 0 || value === undefined) return;
    this.bytes -= this.sizeOf(value);
    this.values.delete(line);
  }
}
