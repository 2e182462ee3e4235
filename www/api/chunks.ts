import { asText } from "./arguments.js";

const buffer = new Uint8Array(2 ** 17);
const encoder = new TextEncoder();

/**
 * A text as UTF-8, a part at a time. The glue would copy it a character at a time, and `encode()` would make
 * a second whole copy. Either costs a tenth of the time that easy puzzles take.
 */
export function utf8Chunks(input: string): { length: number; next(): Uint8Array | undefined } {
  const text = asText(input);
  let done = 0;
  return {
    length: text.length,
    next() {
      const { read, written } = encoder.encodeInto(text.slice(done, done + buffer.length + 1), buffer);
      done += read;
      return written > 0 ? buffer.subarray(0, written) : undefined;
    },
  };
}
