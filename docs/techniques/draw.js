/** Writes the lessons into docs/techniques.md, and draws their pictures. After `cargo xtask build`, run `node docs/techniques/draw.js`. */

import { readFileSync, writeFileSync } from "node:fs";
import * as logic from "../../www/wasm/logic.js";
import * as variants from "../../www/wasm/variants.js";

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

/** The first step of a technique in a puzzle, with the text and the digits to draw it on. */
function firstUse(technique, text) {
  if (!text.startsWith("{")) {
    const [frame] = logic.firstUses(text, technique);
    return { ...frame, text: frame.scene.grid, digits: [] };
  }
  const isRoutine = ["cage-combinations", "one-rule"].includes(technique);
  const { frames } = new variants.Referee(text).uses(technique, isRoutine ? 30 : 1);
  const frame = frames.find(({ step }) => !isRoutine || step.placements.length === 0);
  return { ...frame, text, digits: frame.scene.grid };
}

function draw({ scene, step, text, digits }) {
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
  const svg = variants.picture(text, Uint8Array.from(digits), Uint32Array.from(marks), "");
  return svg.replace("</svg>", `<g stroke-width=".035">${[...shapes].join("")}</g></svg>\n`);
}

const read = (name) => readFileSync(beside(name), "utf8");
logic.initSync({ module: readFileSync(beside("../../www/wasm/logic_bg.wasm")) });
variants.initSync({ module: readFileSync(beside("../../www/wasm/variants_bg.wasm")) });
const words = JSON.parse(read("../../www/messages/en.json"));
let manual = read("../techniques.md");
for (const row of read("../../www/element/lessons/examples.tsv").trim().split("\n")) {
  const [technique, , , example] = row.split("\t");
  writeFileSync(beside(`${technique}.svg`), draw(firstUse(technique, example)));
  const nameAndRating = new RegExp(`^(\\| \`${technique}\` *\\|[^|]*\\|).*$`, "m");
  const picture = `<img src="techniques/${technique}.svg" width="240" alt="">`;
  manual = manual.replace(nameAndRating, `$1 ${words[`lesson.${technique}`]} | ${picture} |`);
}
writeFileSync(beside("../techniques.md"), manual);
