/** What the element and the page ask of the module that loads on demand. */

import { asBindingArguments, guard, instantiate, logic } from "../api/logic.js";
import type { Level, Progress, Step } from "../api/logic-types.js";
import * as bindings from "../wasm/logic.js";
import { Jobs } from "./jobs.js";
import { checkChunk, skipChunk } from "./sweep.service.js";
import { advanceWatch, timeSolver } from "./watch.service.js";

export interface Scene {
  grid: string;
  candidates: number[][];
}

/** A position of a walk through the solution. The last has no step. */
export interface Frame {
  scene: Scene;
  step: Step | null;
  level: Level | null;
}

const scene = (text: string, progress: Progress): Scene =>
  guard.call(() => bindings.scene(text, ...asBindingArguments(progress)));

const walks = new Jobs<bindings.Walk>();
const nextFrame = (job: number, text: string): Frame =>
  guard.call(() => walks.get(job, () => new bindings.Walk(text)).advance());

export const service = {
  functions: { ...logic, scene, nextFrame, checkChunk, skipChunk, advanceWatch, timeSolver },
  instantiate,
};
