import wasmFile from "../wasm/core_bg.wasm?file";
import type { service } from "./core.service.js";
import Worker from "./core.worker.js?worker&inline";
import { Engine } from "./engine.js";

/** The reader, the writers, drawing and diagnosis. It loads on demand. */
export const coreEngine = new Engine<typeof service.functions>({
  wasmFile,
  Worker,
  local: () => import("./core.service.js"),
});
