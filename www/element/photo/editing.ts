/** The editor of rules, with the picture showing through the grid. */

import { html } from "lit";
import { type Host, lazy, type MakePanel } from "../panel.js";
import { canvasOf } from "./canvas.js";
import { marks } from "./marks.js";

const editor = lazy(async () => (await import("../editor/index.js")).editor);

/** Its Done leads `back`. */
export function editing(pixels: ImageData | undefined, back: MakePanel): MakePanel {
  const overlay = pixels && html`<div class="straightened tracing">${canvasOf(pixels)}</div>`;
  const over =
    (make: MakePanel): MakePanel =>
    async (host) => {
      const inner: Host = {
        ...host,
        isCorrecting: true,
        open: (next) => host.open(over(next)),
        close: () => host.open(back),
      };
      const panel = await make(inner);
      const own = panel?.picture?.bind(panel);
      const picture = () => ({ ...own?.(), overlay, drawing: marks(host.store.model) });
      return panel && Object.assign(panel, { picture, stopsClock: true });
    };
  return over(editor);
}
