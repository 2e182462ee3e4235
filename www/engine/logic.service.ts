/** What the element and the page ask of the module that loads on demand. */

import { asBindingArguments, guard, instantiate, logic } from "../api/logic.js";
import type { Progress } from "../api/logic-types.js";
import type { Frame } from "../generated/types.js";
import * as bindings from "../wasm/logic.js";
import { Jobs } from "./jobs.js";
import { advanceWatch, timeSolver } from "./watch.service.js";

const nextDigit = (text: string, progress: Progress): Frame[] =>
  guard.call(() => bindings.nextDigit(text, ...asBindingArguments(progress)));

const firstUses = (text: string, technique: string): Frame[] => guard.call(() => bindings.firstUses(text, technique));

const walks = new Jobs<bindings.Walk>();
const nextFrame = (job: number, text: string): Frame =>
  guard.call(() => walks.get(job, () => new bindings.Walk(text)).advance());

export const service = {
  functions: { ...logic, nextDigit, firstUses, nextFrame, advanceWatch, timeSolver },
  instantiate,
};
