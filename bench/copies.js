/** The same f-puzzles puzzle in other positions, since one search can be lucky. */

const OPPOSITES = { U: "D", D: "U", L: "R", R: "L" };

export const COPIES = {
  "as given": (puzzle) => puzzle,
  "upside down": (puzzle) =>
    crossed(
      moved(
        puzzle,
        (row, column) => [puzzle.size + 1 - row, column],
        ([up, left]) => OPPOSITES[up] + left,
      ),
      puzzle,
    ),
  transposed: (puzzle) =>
    moved(
      puzzle,
      (row, column) => [column, row],
      (direction) => ({ UR: "DL", DL: "UR" })[direction] ?? direction,
    ),
};

/** A mirror turns each diagonal into the other. */
const crossed = (copy, puzzle) =>
  copy === puzzle ? copy : { ...copy, "diagonal+": puzzle["diagonal-"], "diagonal-": puzzle["diagonal+"] };

function usualRegion(size, row, column) {
  let height = Math.floor(Math.sqrt(size));
  while (size % height !== 0) height--;
  return Math.floor(row / height) * height + Math.floor(column / (size / height));
}

function moved(puzzle, move, turn) {
  // Their digits name places, so a copy would be another puzzle.
  if (Object.keys(puzzle).some((key) => key.endsWith("indexer"))) return puzzle;
  const rename = (_, value) => {
    const [, row, column] = /^R(\d+)C(\d+)$/.exec(typeof value === "string" ? value : "") ?? [];
    if (row) return `R${move(Number(row), Number(column)).join("C")}`;
    return ["UL", "UR", "DL", "DR"].includes(value) ? turn(value) : value;
  };
  const copy = JSON.parse(JSON.stringify({ ...puzzle, solution: undefined }), rename);
  const { size, grid } = puzzle;
  const hasSquareBoxes = Number.isInteger(Math.sqrt(size)) && !grid.flat().some((cell) => "region" in cell);
  grid.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      const [newRow, newColumn] = move(row + 1, column + 1);
      copy.grid[newRow - 1][newColumn - 1] = hasSquareBoxes
        ? cell
        : { region: usualRegion(size, row, column), ...cell };
    });
  });
  return copy;
}
