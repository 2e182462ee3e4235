/** Pictures of puzzles, which the browser draws and distorts for the tests. */

import { CLASSIC, EMPTY } from "./support.js";

/** Runs in the page. It returns the file as base64, and the grid's corners in pixels. */
export async function draw(settings) {
  const { clues, entries, smudged, hasStripes, width, height, turn, shear, share, hasLines, isShaded, type } = settings;
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#f4f1ea";
  pen.fillRect(0, 0, width, height);

  // From here on, a cell is 100 units wide.
  const scale = (Math.min(width, height) * share) / 900;
  pen.translate(width / 2, height / 2);
  pen.rotate((turn * Math.PI) / 180);
  pen.transform(scale, 0, shear * scale, scale, 0, 0);
  pen.translate(-450, -450);
  const toPixels = pen.getTransform();
  pen.fillStyle = "#bbb";
  for (const top of hasStripes ? [38, 238, 438, 738] : []) pen.fillRect(150, top, 400, 24);
  for (let line = 0; hasLines && line <= 9; line++) {
    const thickness = line % 3 === 0 ? 7 : 2.5;
    pen.fillStyle = "#222";
    pen.fillRect(line * 100 - thickness / 2, 0, thickness, 900);
    pen.fillRect(0, line * 100 - thickness / 2, 900, thickness);
  }
  pen.textAlign = "center";
  const write = (digit, cell, colour) => {
    pen.fillStyle = colour;
    pen.font = "66px sans-serif";
    if (digit !== ".") pen.fillText(digit, (cell % 9) * 100 + 50, Math.floor(cell / 9) * 100 + 74);
  };
  for (let cell = 0; cell < 81; cell++) {
    write(clues[cell], cell, "#111");
    write(entries[cell], cell, "#1c5fe0");
    write(smudged[cell] ?? ".", cell, "#111");
  }

  pen.resetTransform();
  if (isShaded) {
    const shadow = pen.createLinearGradient(0, 0, width, height);
    shadow.addColorStop(0, "#0000");
    shadow.addColorStop(1, "#0007");
    pen.fillStyle = shadow;
    pen.fillRect(0, 0, width, height);
  }
  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob({ type }));
  await new Promise((loaded) => (reader.onload = loaded));
  const corner = (x, y) => toPixels.transformPoint({ x, y }).toJSON();
  return {
    base64: reader.result.split(",")[1],
    corners: [corner(0, 0), corner(900, 0), corner(900, 900), corner(0, 900)].map(({ x, y }) => [x, y]),
  };
}

export const USUAL = {
  clues: CLASSIC,
  entries: EMPTY,
  /** Second digits, printed over those of these cells. */
  smudged: {},
  /** Grey lines through the cells, as some variants have. */
  hasStripes: false,
  width: 800,
  height: 600,
  turn: 0,
  shear: 0,
  /** Of the shorter side, that the grid spans. */
  share: 0.75,
  hasLines: true,
  isShaded: false,
  type: "image/png",
};

/** A file as Playwright takes it, with its size and the grid's corners. */
export async function picture(page, options = {}) {
  const settings = { ...USUAL, ...options };
  const { base64, corners } = await page.evaluate(draw, settings);
  const { width, height, type } = settings;
  return { name: "picture", mimeType: type, buffer: Buffer.from(base64, "base64"), width, height, corners };
}

/** A PNG of an SVG. */
export async function rendered(page, svg) {
  const other = await page.context().newPage();
  await other.setContent(`<style>svg { width: 640px; height: 640px; padding: 30px }</style>${svg}`);
  const buffer = await other.locator("svg").first().screenshot();
  await other.close();
  return { name: "picture", mimeType: "image/png", buffer };
}

/** The JPEG with an EXIF note that it is to be shown a quarter turn clockwise. */
export function turnedByExif(jpeg) {
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return { ...jpeg, buffer: Buffer.concat([jpeg.buffer.subarray(0, 2), exif, jpeg.buffer.subarray(2)]) };
}
