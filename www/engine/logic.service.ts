/** What the element and the page ask of the module that loads on demand. */

import { instantiate } from "../api/logic.js";
import { checkChunk, skipChunk } from "./sweep.service.js";

export const service = { functions: { checkChunk, skipChunk }, instantiate };
