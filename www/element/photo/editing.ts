/** The editor of rules, with the picture showing through the grid. */

import { html, svg } from "lit";
import type { Host, MakePanel } from "../panel.js";
import { editor } from "../panels/index.js";
import { canvasOf } from "./canvas.js";
import { marks } from "./marks.js";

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
      const picture = () => ({ ...own?.(), overlay, drawing: svg`${marks(host.store.model)}${own?.().drawing}` });
      return panel && Object.assign(panel, { picture, stopsClock: true });
    };
  return over(editor);
}
