import wasmUrl from "../wasm/core_bg.wasm?url&no-inline";
import type { service } from "./core.service.js";
// Inline, so that it starts from a blob: a worker's script must have the page's origin.
import Worker from "./core.worker.js?worker&inline";
import { Engine } from "./engine.js";

export const coreEngine = new Engine<typeof service.functions>({
  wasmUrl,
  Worker,
  local: () => import("./core.service.js"),
});
