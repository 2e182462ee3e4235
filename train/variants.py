"""Measures the reader on photos of printed variants, drawn in fonts that it has not seen."""

import argparse
import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

import paper
import sources
from design import Design, boxes
from screenshots import run
from sheet import Sheet, any_colour

# What `ninefold generate` is asked for.
KINDS = {
    "killer": ["--variant", "killer"],
    "samurai": ["--variant", "samurai", "--level", "easy"],
    "jigsaw": ["--variant", "jigsaw"],
    "x": ["--variant", "x"],
    "6×6": ["--size", "6"],
    "16×16": ["--size", "16", "--level", "easy"],
}


def design_of(text: str) -> Design:
    """From f-puzzles JSON. Each region goes by its first cell, so that two spellings are equal."""
    puzzle: dict[str, Any] = json.loads(text)
    side: int = puzzle["size"]
    cells = [cell for row in puzzle["grid"] for cell in row]
    height = max(height for height in range(1, side) if side % height == 0 and height * height <= side)
    usual = boxes(side, height, side // height)
    labels = [cell.get("region", box) for cell, box in zip(cells, usual, strict=True)]

    def index(name: str) -> int:
        row, column = name[1:].split("C")
        return (int(row) - 1) * side + int(column) - 1

    return Design(
        clues=[cell["value"] if cell.get("given") else 0 for cell in cells],
        entries=[0] * len(cells),
        regions=[None if label is None else labels.index(label) for label in labels],
        cages=sorted((sorted(map(index, cage["cells"])), int(cage["value"])) for cage in puzzle.get("killercage", [])),
        alphabet=[str(digit) for digit in range(1, 17)],
        is_jigsaw=labels != usual and None not in labels,
        has_diagonals=bool(puzzle.get("diagonal+") and puzzle.get("diagonal-")),
        has_windows="extraregion" in puzzle,
    )


def hold_askew(random: Random, sheet: Sheet) -> None:
    """Turned a little, in perspective, on a table."""
    side = sheet.image.width
    corners = [random.uniform(-0.05, 0.04) * side + at * side for at in (0, 0, 0, 1, 1, 1, 1, 0)]
    table, smoothly = any_colour(random, 60, 200), Image.Resampling.BICUBIC
    slanted = sheet.image.transform((side, side), Image.Transform.QUAD, corners, smoothly, fillcolor=table)
    sheet.image = slanted.rotate(random.uniform(-12, 12), smoothly, expand=True, fillcolor=table)


def photo_of(random: Random, design: Design, zoom: float) -> Image.Image:
    sheet = paper.draw(random, sources.HELD_OUT_FONTS, design, margin=0.15 * design.side, zoom=zoom)
    hold_askew(random, sheet)
    paper.photograph(random, sheet)
    return sheet.image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--zoom", type=float, default=1, help="how many times more pixels a cell has each way")
    options = parser.parse_args()
    for kind, request in KINDS.items():
        random = Random(f"{kind} {options.seed}")
        right = silently_wrong = 0
        amount = ["-n", str(options.count), "--seed", str(options.seed)]
        for line in run("generate", *request, "--to", "fpuzzles", *amount):
            design = design_of(json.loads(line)["puzzle"])
            with TemporaryDirectory() as folder:
                path = Path(folder) / "photo.png"
                photo_of(random, design, options.zoom).save(path, compress_level=1)
                scan = json.loads(run("scan", path)[0])
            is_right = scan.get("puzzle", "").startswith("{") and design_of(scan["puzzle"]) == design
            right += is_right
            seems_right = scan.get("verdict") == "unique" and not scan["doubts"] and not scan["warnings"]
            silently_wrong += seems_right and not is_right
        print(f"{kind}: {right} of {options.count} wholly right, {silently_wrong} wrong with no sign of it", flush=True)


if __name__ == "__main__":
    main()
