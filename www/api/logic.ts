/** The functions of the module that loads on demand, typed. */

import glue from "../wasm/logic.js";
import { Guard } from "./guard.js";

const guard = new Guard();

export const instantiate = (module: WebAssembly.Module): Promise<void> => guard.load(glue, module);
