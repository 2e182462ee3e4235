/** A worker's side of checking a file. `src/wasm/sweep.rs` says why it reads the chunks that it skips. */

import type { Checked } from "../api/types.js";
import { Sweep } from "../wasm/logic.js";

export interface Findings {
  output: Blob;
  /** Unique, multiple, none and invalid. */
  totals: number[];
  problems: [line: number, checked: Checked][];
}

/** By name, since without workers the whole pool shares this module. */
const sweeps = new Map<string, Sweep>();

async function feed(name: string, chunk: Blob): Promise<[Sweep, Uint8Array]> {
  const sweep = sweeps.get(name) ?? new Sweep();
  sweeps.set(name, sweep);
  return [sweep, new Uint8Array(await chunk.arrayBuffer())];
}

export async function skipChunk(name: string, chunk: Blob): Promise<void> {
  const [sweep, bytes] = await feed(name, chunk);
  sweep.skip(bytes);
}

export async function checkChunk(name: string, chunk: Blob, isLast: boolean, mostProblems: number): Promise<Findings> {
  const [sweep, bytes] = await feed(name, chunk);
  const findings = sweep.check(bytes, isLast, mostProblems);
  return { ...findings, output: new Blob([findings.output]) };
}
