import type { ReactiveElement } from "lit";
import { loadRest } from "../messages/index.js";
import type { Shape } from "../model/grid.js";
import type { Lens } from "./lens.js";

/** A phone shows a grid of this size whole. */
const LARGEST_SMALL = 12;

/** Gives the lens for a large board, once that has loaded. Until then, or if it fails to, the board is shown whole. */
export function lensLoader(host: ReactiveElement): (shape: Shape) => Lens | undefined {
  let lens: Lens | undefined;
  let isAsked = false;
  async function load(): Promise<void> {
    isAsked = true;
    const [module] = await Promise.all([import("./lens.js"), loadRest(), host.updateComplete]);
    lens = new module.Lens(host);
  }
  return ({ size, grids }) => {
    const isLarge = grids !== undefined || size > LARGEST_SMALL;
    if (isLarge && !isAsked) load().catch(() => undefined);
    // The site's page makes room for the map by this.
    host.toggleAttribute("data-panes", isLarge && lens !== undefined);
    return isLarge ? lens : undefined;
  };
}
