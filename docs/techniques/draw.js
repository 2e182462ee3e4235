/** Draws the pictures of docs/techniques.md. After `cargo xtask build`, run `node docs/techniques/draw.js`. */

import { readFileSync, writeFileSync } from "node:fs";
import * as core from "../../www/wasm/core.js";
import * as logic from "../../www/wasm/logic.js";

const [BLUE, YELLOW, GREEN, RED] = ["#2150cf", "#e0a400", "#14893b", "#d0202e"];
/** Longer chains would hide the grid. */
const MOST_LINKS = 30;

const beside = (name) => new URL(name, import.meta.url);
const corner = (cell) => [cell % 9, Math.floor(cell / 9)];
const members = ({ cells, digit }) => cells.map((cell) => ({ cell, digit }));

/** The middle of a pencil mark. */
function spot({ cell, digit }) {
  const [x, y] = corner(cell);
  return [x + 0.2 + ((digit - 1) % 3) * 0.3, y + 0.2 + Math.floor((digit - 1) / 3) * 0.3].map((at) => at.toFixed(2));
}

function shade(cell, colour) {
  const [x, y] = corner(cell);
  return `<rect x="${x}" y="${y}" width="1" height="1" fill="${colour}" opacity=".2"/>`;
}

function ring(candidate, colour) {
  const [x, y] = spot(candidate);
  return `<circle cx="${x}" cy="${y}" r=".17" fill="${colour}" fill-opacity=".2" stroke="${colour}"/>`;
}

function line({ from, to, strong }) {
  const ends = [from, to].map((group) => spot(members(group)[0]).join(" "));
  return `<path d="M${ends.join("L")}" stroke="${BLUE}" opacity=".6"${strong ? "" : ' stroke-dasharray=".1"'}/>`;
}

function draw({ scene, step }) {
  const links = step.links.slice(0, MOST_LINKS);
  const pattern = [...step.cells, ...step.others];
  const linked = links.flatMap(({ from, to }) => [...members(from), ...members(to)]);
  const inPattern = (cell) =>
    scene.candidates[cell].filter((digit) => step.digits.includes(digit)).map((digit) => ({ cell, digit }));
  const ringed = [...(linked.length > 2 ? linked : pattern.flatMap(inPattern)), ...step.placements];
  const involved = [...ringed, ...step.eliminations].map(({ cell }) => cell);
  const matters = (cell, digit) =>
    step.digits.length === 1 ? step.digits[0] === digit : [...pattern, ...involved].includes(cell);
  const isInvolved = (cell, digit) =>
    [...ringed, ...step.eliminations].some((each) => each.cell === cell && each.digit === digit);
  const marks = scene.candidates.map((digits, cell) =>
    digits
      .filter((digit) => matters(cell, digit) || isInvolved(cell, digit))
      .reduce((bits, digit) => bits | (1 << (digit - 1)), 0),
  );
  const shapes = new Set([
    ...step.cells.map((cell) => shade(cell, BLUE)),
    ...step.others.map((cell) => shade(cell, YELLOW)),
    ...links.map(line),
    ...ringed.map((each) => ring(each, GREEN)),
    ...step.eliminations.map((each) => ring(each, RED)),
  ]);
  const svg = core.picture(scene.grid, new Uint8Array(), Uint32Array.from(marks), "");
  return svg.replace("</svg>", `<g stroke-width=".035">${[...shapes].join("")}</g></svg>\n`);
}

core.initSync({ module: readFileSync(beside("../../www/wasm/core_bg.wasm")) });
logic.initSync({ module: readFileSync(beside("../../www/wasm/logic_bg.wasm")) });
for (const example of readFileSync(beside("examples.tsv"), "utf8").trim().split("\n")) {
  const [technique, position] = example.split("\t");
  writeFileSync(beside(`${technique}.svg`), draw(new logic.Walk(position).advance()));
}
