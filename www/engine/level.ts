import type { Level } from "../api/logic-types.js";
import { logicEngine } from "./logic.js";

/** That of a classic puzzle, if it is proper. */
export async function levelOf(text: string, signal: AbortSignal): Promise<Level | undefined> {
  const [rated] = await logicEngine.share(signal)("rate", text);
  return rated?.level;
}
