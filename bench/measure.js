/** The WebAssembly benchmarks. The same code runs in Node and in a page. */

const ROUNDS = 4;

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
  for (const set of sets) {
    const text = new TextDecoder().decode(await read(`${scratch}/sets/${set}`));
    let [theirs, ours] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      const [peerTime, expected] = timed(() => peer.count_lines(text));
      const [time, answers] = timed(() => ninefold.count(text, { limit: 2 }));
      if (answers.map(({ count }) => count).join() !== expected.join()) throw new Error(`wrong counts on ${set}`);
      theirs = Math.min(theirs, (peerTime * 1000) / answers.length);
      ours = Math.min(ours, (time * 1000) / answers.length);
    }
    const column = [set.slice(3), "---", theirs.toFixed(2), `${ours.toFixed(2)} (${(theirs / ours).toFixed(2)}×)`];
    for (const [row, cell] of column.entries()) rows[row].push(cell);
  }
  return `${rows.map((row) => `| ${row.join(" | ")} |`).join("\n")}\n`;
}
