import type { Checked } from "../api/types.js";
import type { Grid } from "../model/grid.js";
import { gridOf, isVariantText } from "../model/lines.js";
import { quickEngine } from "./quick.js";

/** The verdict on a puzzle of the model, from the smallest module that can give it. */
export async function check(text: string, signal: AbortSignal): Promise<Checked> {
  if (isVariantText(text)) {
    const { variantsEngine } = await import("./variants.js");
    return variantsEngine.share(signal)("judge", text);
  }
  const checked = await quickEngine.share(signal)("check", text);
  if (checked) return checked;
  const { coreEngine } = await import("./core.js");
  return coreEngine.share(signal)("check", text);
}

export const solutionOf = ({ solution, values }: Checked & { values?: number[] }): Grid | undefined =>
  values ?? (solution === undefined ? undefined : gridOf(solution));
