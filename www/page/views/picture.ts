/** Saving the grid as a picture. */

import { html, nothing } from "lit";
import type { SudokuSolver } from "../../element.js";
import { detailsOf } from "../../engine/ask.js";
import type { Language } from "../../messages/index.js";
import { gridOf } from "../../model/lines.js";
import { workOf } from "../../model/state.js";
import { showsSolution } from "../../model/work.js";
import { button } from "../../ui/buttons.js";
import type { MakeView } from "../dialog.js";
import { download } from "./download.js";
import { checkbox } from "./field.js";
import { drawPuzzle, figure } from "./figure.js";
import "./views.css";

/** Three times the SVG's own size is sharp on paper. */
const PNG_SCALE = 3;

export async function pictureView(solver: SudokuSolver, language: Language): Promise<MakeView> {
  const { puzzle, value, state } = solver;
  const { signal } = new AbortController();
  const undrawn = (await detailsOf(state, signal))?.undrawn ?? [];
  const caption = undrawn.map(language.word).join(" · ");
  const bare = await drawPuzzle(puzzle, signal, { caption });
  const marks = state.marks.map((centre, cell) => [...centre, ...(state.corners?.[cell] ?? [])]);
  const filled = await drawPuzzle(puzzle, signal, { caption, digits: gridOf(value), marks });
  const isSolved = showsSolution(workOf(state));
  return (host) => {
    const { say } = host.language;
    let svg = isSolved ? filled : bare;
    let trouble = "";
    const toggle = () => {
      svg = svg === bare ? filled : bare;
      host.update();
    };
    const saveSvg = () => download(new Blob([svg], { type: "image/svg+xml" }), "sudoku.svg");
    const savePng = async () => {
      try {
        download(await toPng(svg), "sudoku.png");
      } catch {
        trouble = say("picture.noPng");
        host.update();
      }
    };
    return {
      title: "page.picture",
      render: () => html`<div class="picture-view">
        ${figure(say("grid.label"), svg)}
        ${filled === bare ? nothing : checkbox(say(isSolved ? "copy.withAnswers" : "copy.withDigits"), svg === filled, toggle)}
        <div>${button(say("picture.png"), savePng, "primary")}${button(say("picture.svg"), saveSvg)}</div>
        <p role="status">${trouble}</p>
      </div>`,
    };
  };
}

async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
