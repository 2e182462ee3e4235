/** The WebAssembly benchmarks. The same code runs in Node and in a page. */

const ROUNDS = 7;
/** How many of the hardest puzzles get hints and a rating. */
const HARDEST = 20;

function timed(action) {
  const started = performance.now();
  const value = action();
  return [performance.now() - started, value];
}

export async function measure(engine, sets, { lib, scratch }, read) {
  const ninefold = await import(`${lib}/index.js`);
  const peer = await import(`${scratch}/peer/peer.js`);
  await ninefold.default();
  await peer.default({ module_or_path: await read(`${scratch}/peer/peer_bg.wasm`) });

  const rows = [[`WebAssembly, ${engine}`], ["---"], ["`sudoku` crate"], ["Ninefold, `count()`"]];
  const hardest = [];
  for (const set of sets) {
    const text = new TextDecoder().decode(await read(`${scratch}/sets/${set}`));
    if (set.includes("hardest")) hardest.push(...text.trim().split("\n").slice(0, HARDEST));
    let [theirs, ours] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      const [peerTime, expected] = timed(() => peer.count_lines(text));
      const [time, answers] = timed(() => ninefold.count(text, { limit: 2 }));
      if (answers.map(({ count }) => count).join() !== expected.join()) throw new Error(`wrong counts on ${set}`);
      theirs = Math.min(theirs, (peerTime * 1000) / answers.length);
      ours = Math.min(ours, (time * 1000) / answers.length);
    }
    const column = [set.slice(3), "---", theirs.toFixed(2), `${ours.toFixed(2)} (${(theirs / ours).toFixed(1)}×)`];
    for (const [row, cell] of column.entries()) rows[row].push(cell);
  }
  return `${rows.map((row) => `| ${row.join(" | ")} |`).join("\n")}\n\n${await waits(ninefold, lib, hardest)}\n`;
}

/** What a person waits for: the mean and the longest of many calls. */
async function waits(ninefold, lib, hardest) {
  const logic = await import(`${lib}/logic.js`);
  await logic.default();
  const rows = ["| Milliseconds | calls | mean | longest |", "|---|---|---|---|"];
  const report = (name, times) => {
    if (times.length === 0) {
      rows.push(`| ${name} | skipped, for want of puzzles | | |`);
      return;
    }
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    rows.push(`| ${name} | ${times.length} | ${mean.toFixed(1)} | ${Math.max(...times).toFixed(1)} |`);
  };

  const puzzles = [];
  for (const level of ["easy", "medium", "hard", "expert", "extreme"]) {
    const made = Array.from({ length: 20 }, (_, seed) =>
      timed(() => logic.generate({ level, seed, symmetry: "rotate180" })),
    );
    report(
      `A new puzzle, ${level}`,
      made.map(([time]) => time),
    );
    if (level !== "extreme") puzzles.push(...made.map(([, [{ puzzle }]]) => puzzle));
  }

  const slips = (puzzle) =>
    [...puzzle.matchAll(/\d/g)]
      .slice(0, 6)
      .flatMap(({ 0: digit, index }) =>
        [".", (digit % 9) + 1].map((typed) => puzzle.slice(0, index) + typed + puzzle.slice(index + 1)),
      );
  report(
    "A diagnosis of a slip",
    puzzles.flatMap(slips).map((text) => timed(() => ninefold.diagnose(text))[0]),
  );
  report(
    "A hint, up to expert",
    puzzles.flatMap((puzzle) => hintTimes(logic, puzzle)),
  );
  report(
    "A hint on the hardest",
    hardest.flatMap((puzzle) => hintTimes(logic, puzzle)),
  );
  report(
    "Rating the hardest",
    hardest.map((puzzle) => timed(() => logic.rate(puzzle))[0]),
  );
  return rows.join("\n");
}

function hintTimes(logic, puzzle) {
  const [entries, times] = [[...puzzle], []];
  const marks = entries.map(() => [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  while (entries.includes(".")) {
    const [time, [step]] = timed(() => logic.hint(puzzle, { entries: entries.join(""), marks }));
    for (const { cell, digit } of step.placements) entries[cell] = digit;
    for (const { cell, digit } of step.eliminations) marks[cell] = marks[cell].filter((mark) => mark !== digit);
    times.push(time);
  }
  return times;
}
