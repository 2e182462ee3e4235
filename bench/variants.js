/**
 * Times `ninefold/variants` under Node: warm, reading included, counting to two.
 *
 *     node bench/variants.js CORPUS [PEER]
 *
 * Each line of CORPUS is JSON with a `name` and an f-puzzles `puzzle` that has one solution. PEER is a module whose
 * default export takes such an entry and returns a function that counts its solutions, or nothing if it cannot.
 */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import init, { count } from "../lib/variants.js";
import { COPIES } from "./copies.js";

const LONG_MS = 100;
const WARM_UP_MS = 20;

function timeOnce(name, countSolutions) {
  const started = performance.now();
  const found = countSolutions();
  const taken = performance.now() - started;
  if (found !== 1) throw new Error(`${name} was counted as ${found}`);
  return taken;
}

/** The best of two runs, or of as many as fit in a moment. */
function time(name, countSolutions) {
  const times = [];
  while (times.length < 2 || (total(times) < 60 && times.length < 30)) times.push(timeOnce(name, countSolutions));
  return Math.min(...times);
}

const total = (values) => values.reduce((sum, value) => sum + value, 0);

function ours(puzzle) {
  const text = JSON.stringify(puzzle);
  return () => count(text, 2)[0].count;
}

function warmUp(entries, peer) {
  const calls = entries.flatMap((entry) => [ours(entry.puzzle), peer(entry)]).filter(Boolean);
  const quick = calls.filter((call) => timeOnce("A puzzle", call) < WARM_UP_MS);
  for (let round = 0; round < 5; round++) for (const call of quick) call();
}

function summary(copy, rows) {
  const times = rows.map((row) => row.times[copy]).sort((a, b) => a - b);
  const large = rows.filter((row) => row.size >= 20).map((row) => row.times[copy]);
  const figures = {
    median: times[times.length >> 1],
    slowest: times.at(-1),
    "slowest from 20×20": Math.max(0, ...large),
  };
  const shared = rows.filter((row) => row.peer !== undefined);
  if (shared.length > 0) {
    const speedUp = (row) => row.peer / row.times[copy];
    figures["× mean"] = Math.exp(total(shared.map((row) => Math.log(speedUp(row)))) / shared.length);
    figures["× total"] = total(shared.map((row) => row.peer)) / total(shared.map((row) => row.times[copy]));
    figures["× least of the long"] = Math.min(...shared.filter((row) => row.peer > LONG_MS).map(speedUp));
  }
  return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, Number(figure.toFixed(1))]));
}

const [corpus, peerPath] = process.argv.slice(2);
const peer = peerPath ? (await import(pathToFileURL(peerPath))).default : () => undefined;
const entries = readFileSync(corpus, "utf8").trim().split("\n").map(JSON.parse);
await init();
warmUp(entries, peer);
const rows = entries.map((entry) => {
  const { name, puzzle } = entry;
  const theirs = peer(entry);
  const times = Object.entries(COPIES).map(([copy, make]) => [copy, time(`${name}, ${copy},`, ours(make(puzzle)))]);
  return { size: puzzle.size, peer: theirs && time(name, theirs), times: Object.fromEntries(times) };
});
console.log("Milliseconds, and speed as a multiple of the peer's");
console.table(Object.fromEntries(Object.keys(COPIES).map((copy) => [copy, summary(copy, rows)])));
