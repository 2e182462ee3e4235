"""The patches to learn from. The reader's own code cuts them out, so they are just what it will see."""

import subprocess
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import design
import paper
import photos
import screens
import sources
from sheet import Sheet, Truth, borders

CUTTER = ["cargo", "run", "--quiet", "--release", "--package", "ninefold-photo"]
# The cutter writes each number as this many times itself, in a byte.
SCALE = 80
# Each network's patch: its side, and its channels.
PATCHES = {"cells": (32, 1), "sums": (32, 1), "borders": (24, 4)}
SHEETS_A_BATCH = 250
CLASSIC_SHARE = 0.55
THUMBNAIL_SHARE = 0.25


@dataclass
class Examples:
    patches: NDArray[np.int8]
    # A row for each patch, as `truths` makes it.
    truths: NDArray[np.int64]


ByNetwork = dict[str, Examples]


def joined(parts: list[ByNetwork]) -> ByNetwork:
    def join(all_of_one: list[Examples]) -> Examples:
        patches, truths = [part.patches for part in all_of_one], [part.truths for part in all_of_one]
        return Examples(np.concatenate(patches), np.concatenate(truths))

    return {name: join([part[name] for part in parts]) for name in PATCHES}


def truths(sheet: Sheet) -> dict[str, list[tuple[float, list[int]]]]:
    """For each patch in the cutter's order, the chance to keep it and what it shows. Plain ones are many and easy."""
    drawn, truth = sheet.design, sheet.truth
    totals = {cells[0]: total for cells, total in drawn.cages}
    no_sum_chance = 0.3 if totals else 0.04
    is_photo = not sheet.corners
    unmarked_chance = 0.4 if totals or drawn.is_jigsaw or is_photo else 0.12
    cells, sums, sides = [], [], []
    for cell in drawn.cells:
        symbol = design.SYMBOLS.index(drawn.symbol(cell).upper())
        crossed = [int(cell in each) for each in (truth.marked_cells, truth.falling, truth.rising)]
        is_handwritten = sheet.is_handwritten and drawn.entries[cell] > 0
        cells.append((1 if symbol or any(crossed) else 0.5, [symbol, is_handwritten, *crossed]))
        total = totals.get(cell, 0)
        sums.append((1 if total else no_sum_chance, [total > 0, total // 10, total % 10]))
    for border in sorted(borders(drawn, drawn.cells)):
        shown = [int(border in each) for each in (truth.walls, truth.outlines, truth.marked_borders)]
        sides.append((1 if border in truth.marked_borders else unmarked_chance, shown))
    return {"cells": cells, "sums": sums, "borders": sides}


def cut(sheets: Iterable[Sheet], random: Random) -> ByNetwork:
    """A sheet with no corners is searched for its grid, and left out if none is found."""
    parts = []
    with subprocess.Popen(CUTTER, cwd=sources.ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cutter:
        assert cutter.stdin and cutter.stdout
        for sheet in sheets:
            header = [*sheet.image.size, *(number for corner in sheet.corners for number in corner)]
            cutter.stdin.write(f"{' '.join(map(str, header))}\n".encode() + sheet.image.convert("RGBA").tobytes())
            cutter.stdin.flush()
            numbers = np.frombuffer(cutter.stdout.read(int(cutter.stdout.readline())), np.int8)
            if numbers.size == 0:
                continue
            part = {}
            for name, rows in truths(sheet).items():
                side, channels = PATCHES[name]
                patches, numbers = np.split(numbers, [len(rows) * side * side * channels])
                kept = [index for index, (chance, _) in enumerate(rows) if random.random() < chance]
                shown = np.array([truth for _, truth in rows], np.int64)
                part[name] = Examples(patches.reshape(-1, side, side, channels)[kept], shown[kept])
            parts.append(part)
    return joined(parts)


def invent_sheet(random: Random) -> Sheet:
    is_classic = random.random() < CLASSIC_SHARE
    invented = design.invent(random, is_classic)
    if random.random() > (0.25 if is_classic else 0.6):
        sheet = paper.draw(random, sources.TRAINING_FONTS, invented)
        paper.photograph(random, sheet)
        return sheet
    invented.entries = [entry * random.randint(0, 1) for entry in invented.entries]
    sheet = screens.draw(random, sources.TRAINING_FONTS, invented)
    if not invented.cages and random.random() < THUMBNAIL_SHARE * (0.4 if is_classic else 1.4):
        sheet.scale(random.uniform(110, 240) / sheet.image.width, Image.Resampling.LANCZOS)
    return sheet


def invent_batch(seed: int) -> ByNetwork:
    random = Random(seed)
    return cut((invent_sheet(random) for _ in range(SHEETS_A_BATCH)), random)


def invented(seed: int, batches: int) -> ByNetwork:
    # Fetched here, so that the workers do not race to.
    sources.mnist()
    for family in sources.TRAINING_FONTS:
        sources.faces(family)
    with ProcessPoolExecutor() as pool:
        return joined(list(pool.map(invent_batch, range(seed * batches, (seed + 1) * batches))))


def photographed(folder: Path, seed: int) -> ByNetwork:
    """Each photo at two sizes. They are opened as stored, which is how they were labelled."""

    def sheets(photo: photos.Photo) -> list[Sheet]:
        image = Image.open(photo.path).convert("RGB")
        sizes = [image, image.resize((image.width * 3 // 5, image.height * 3 // 5), Image.Resampling.HAMMING)]
        classic = design.Design(photo.clues, photo.entries)
        truth = Truth(walls=borders(classic, classic.regions))
        return [Sheet(size, classic, truth, "hand" in photo.kind, []) for size in sizes]

    usable = [photo for photo in photos.labelled(folder) if not photo.is_held_out]
    return cut((sheet for photo in usable for sheet in sheets(photo)), Random(seed))
