/** What a link says, in the spelling of a query string. No value may need escaping. */
export type Fields = Readonly<Record<string, string | number | boolean | undefined>>;

/** Thrown with what is wrong with a link, such as "its board cannot be read". */
export class DamagedLink extends Error {}

const YES = ["true", "1", "yes", "on", ""];
const NO = ["false", "0", "no", "off"];

export function queryOf(fields: Fields): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== "");
  return given.map(([name, value]) => `${name}=${value}`).join("&");
}

/** Reads a link's fields. A bad value costs only itself: it counts as absent, and is listed in `flaws`. */
export class LinkReader {
  readonly flaws: string[] = [];
  readonly #fields: URLSearchParams;

  constructor(query: string) {
    this.#fields = new URLSearchParams(query);
  }

  text(name: string): string | undefined {
    return this.#fields.get(name)?.trim();
  }

  /** Rows of cells that are joined by commas. Nothing can stand in for them. */
  rows(name: string, cells: RegExp, what: string): string[] {
    const rows = (this.text(name) ?? "").split(",");
    if (rows.every((row) => cells.test(row) && row.length === rows[0].length)) return rows;
    throw new DamagedLink(`${what} cannot be read`);
  }

  number(name: string, least: number, most: number): number | undefined {
    return this.#read(name, `a whole number from ${least} to ${most}`, (text) => {
      const number = Number(text);
      return Number.isInteger(number) && number >= least && number <= most ? number : undefined;
    });
  }

  choice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return this.#read(name, `one of ${choices.join(", ")}`, (text) =>
      choices.find((choice) => choice.toLowerCase() === text),
    );
  }

  flag(name: string): boolean | undefined {
    return this.#read(name, "true or false", (text) =>
      [...YES, ...NO].includes(text) ? YES.includes(text) : undefined,
    );
  }

  #read<Value>(
    name: string,
    expected: string,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = parse(text.toLowerCase());
    if (value === undefined) this.flaws.push(`"${name}" must be ${expected}`);
    return value;
  }
}
