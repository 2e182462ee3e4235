/** A worker's side of checking a file. `src/wasm/sweep.rs` says why it reads the chunks that it skips. */

import type { Checked } from "../api/types.js";
import { Sweep } from "../wasm/logic.js";
import { Jobs } from "./jobs.js";

export interface Findings {
  output: Blob;
  /** Unique, multiple, none and invalid. */
  totals: number[];
  problems: [line: number, checked: Checked][];
}

const sweeps = new Jobs<Sweep>();

async function feed(job: number, chunk: Blob): Promise<[Sweep, Uint8Array]> {
  return [sweeps.get(job, () => new Sweep()), new Uint8Array(await chunk.arrayBuffer())];
}

export async function skipChunk(job: number, chunk: Blob): Promise<void> {
  const [sweep, bytes] = await feed(job, chunk);
  sweep.skip(bytes);
}

export async function checkChunk(job: number, chunk: Blob, isLast: boolean, mostProblems: number): Promise<Findings> {
  const [sweep, bytes] = await feed(job, chunk);
  const findings = sweep.check(bytes, isLast, mostProblems);
  return { ...findings, output: new Blob([findings.output]) };
}
