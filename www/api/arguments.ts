/** Checks what a program passes to the package. */

/** A grid as nested or flat arrays of numbers or strings, with 0, `null` or `"."` for a blank. */
export type Board = readonly (number | string | null | readonly (number | string | null)[])[];

export function asText(text: unknown): string {
  if (typeof text !== "string") throw new TypeError(`ninefold: the text must be a string, not ${typeof text}`);
  return text;
}

export function asWhole<Value extends number | undefined>(
  name: string,
  value: Value,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): Value {
  if (value === undefined || (Number.isSafeInteger(value) && value >= least && value <= most)) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? least : `${least} to ${most}`;
  throw new RangeError(`ninefold: ${name} must be a whole number from ${range}, not ${value}`);
}

/** A word with bit 0 for the digit 1. */
export const asBits = (digits: readonly number[]): number => digits.reduce((all, digit) => all | (1 << (digit - 1)), 0);

const warned = new Set<string>();

/** An unknown option only gets a warning, since a released program may pass one. */
export function asOptions<Options extends object>(
  options: Options | undefined,
  ...known: (keyof Options)[]
): Partial<Options> {
  const isOptions = options instanceof Object && !Array.isArray(options);
  for (const name of isOptions ? Object.keys(options) : []) {
    const warning = `ninefold: the option "${name}" is unknown, and was ignored. There is only ${known.join(", ")}.`;
    if (known.includes(name as keyof Options) || warned.has(warning)) continue;
    warned.add(warning);
    console.warn(warning);
  }
  return options ?? {};
}

export interface Solve {
  <Cells extends Board>(board: Cells): Cells;
  (text: string): string;
}

/** Lets a function that answers JSON in kind take the array itself. */
export const takingBoards = (solve: (text: string) => string): Solve =>
  ((input: unknown) => {
    if (!Array.isArray(input)) return solve(input as string);
    const plainly = (_: string, value: unknown) =>
      ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
    const answer = solve(JSON.stringify(input, plainly));
    if (answer.startsWith("[") && !answer.includes("\n")) return JSON.parse(answer);
    throw new TypeError("ninefold: an array must be one board, as rows of cells or as all its cells");
  }) as Solve;
