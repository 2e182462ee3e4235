/** What the element asks of the core module. */

import { core, instantiate } from "../api/core.js";
import type { Checked, Failure } from "../api/types.js";
import * as bindings from "../wasm/core.js";

export interface First {
  /** The first puzzle that could be read. */
  checked?: Checked;
  /** How many could be read. */
  puzzles: number;
  /** The first record that could not. */
  fault?: Failure;
}

const first = (text: string | Uint8Array): First =>
  bindings.first(typeof text === "string" ? new TextEncoder().encode(text) : text);

export const service = { functions: { ...core, first }, instantiate };
