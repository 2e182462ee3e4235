/** The editor's tools, with no browser. */

import { expect, test } from "@playwright/test";
import { dot, quadruple } from "../../www/element/editor/tools/edges.js";
import { cage, clone, region } from "../../www/element/editor/tools/groups.js";
import { arrow, line } from "../../www/element/editor/tools/lines.js";
import { rim, rimDiagonal } from "../../www/element/editor/tools/rim.js";

const blank = { cells: [], others: [], value: null, digits: [], rim: null };
const empty = { outline: { size: 4 }, blank, rules: [] };

/** A number is a tap, and a list a drag. */
const draw = (tool, gestures, sheet = empty) =>
  gestures.reduce((before, each) => tool.draw(before, each.cells ? each : { cells: [each].flat() }), sheet);
const cellsOf = ({ rules }, tool) => rules.filter(tool.isWhole).map(({ cells }) => cells);
const drawn = (tool, ...gestures) => cellsOf(draw(tool, gestures), tool);

test("a cage's cells can be changed, and taken from its neighbour", () => {
  expect(drawn(cage, [0, 1], [2, 3])).toEqual([
    [0, 1],
    [2, 3],
  ]);
  expect(drawn(cage, [0, 1], [2, 3], 0, 4, 1)).toEqual([
    [0, 4],
    [2, 3],
  ]);
  expect(drawn(cage, [0, 1], [2, 3], [1, 2])).toEqual([[0, 1, 2], [3]]);
});

test("a region goes on until it is full, a wall can be moved, and the last follows by itself", () => {
  expect(drawn(region, [0, 1], [2, 3, 7], 4)).toEqual([[0, 1, 2, 3], [4]]);
  const rows = [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    [8, 9, 10, 11],
  ];
  expect(drawn(region, ...rows).at(-1)).toEqual([12, 13, 14, 15]);
  expect(drawn(region, ...rows, [0, 4], [7, 3]).slice(0, 2)).toEqual([
    [0, 1, 2, 4],
    [3, 5, 6, 7],
  ]);
});

test("a line keeps its order, and is lengthened or shortened at its ends", () => {
  expect(drawn(line, 2, 5, 4)).toEqual([[2, 5, 4]]);
  expect(drawn(line, [3, 2, 1, 0, 1])).toEqual([[3, 2, 1]]);
  expect(drawn(line, [3, 2, 1], [1, 5], 3)).toEqual([[2, 1, 5]]);
  expect(drawn(line, [0, 1], 15)).toEqual([[0, 1]]);
});

test("an arrow's bulb grows and shrinks", () => {
  const { picked } = draw(arrow, [[0, 1, 2, 3]]);
  const pill = arrow.typing.withFigures(picked, [2]);
  expect(pill).toMatchObject({ others: [0, 1], cells: [1, 2, 3] });
  expect(arrow.typing.withFigures(pill, [1])).toEqual(picked);
});

test("a dot takes an edge, a drag or two taps, and goes at the next", () => {
  const edge = { cells: [5], point: [1.95, 1.5] };
  for (const gestures of [[edge], [[5, 6]], [5, 6]]) expect(drawn(dot, ...gestures)).toEqual([[5, 6]]);
  expect(drawn(dot, edge, edge)).toEqual([]);
  expect(drawn(dot, 3, 4)).toEqual([]);
});

test("a quadruple needs four cells", () => {
  expect(drawn(quadruple, { cells: [5], point: [1.1, 1.1] }, 15)).toEqual([[0, 1, 4, 5]]);
});

test("a clone's copy must fit, and follows its cells", () => {
  const waiting = clone.next(draw(clone, [[0, 1]]));
  expect(cellsOf(draw(clone, [11], waiting), clone)).toEqual([]);
  expect(draw(clone, [10, [1, 5]], waiting).picked).toMatchObject({ cells: [0, 1, 5], others: [10, 11, 15] });
});

test("a clue on the rim turns at each tap, or follows a drag", () => {
  expect([[0], [0, 0]].map((taps) => draw(rim, taps).picked.rim)).toEqual([
    [-1, 0],
    [0, -1],
  ]);
  expect(draw(rimDiagonal, [[2, 5]]).picked).toMatchObject({ rim: [-1, 3], cells: [2, 5, 8] });
  expect(draw(rim, [5]).rules).toEqual([]);
});
