"""Printed puzzles, perhaps part solved, as a camera sees them."""

from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

import board
from design import Design
from glyphs import Hand, choose_face, scribble, typeset
from sheet import Canvas, Colour, Sheet, any_colour, blend, mark_place

INKS = [(20, 20, 24)] * 8 + [(200, 50, 60), (30, 60, 150), (90, 90, 95), (20, 100, 70)]
PENS = [(25, 25, 30), (30, 50, 160), (50, 70, 190), (95, 95, 100), (140, 140, 145), (190, 40, 50)]


def draw(random: Random, families: list[str], design: Design, margin: float = 0.6, zoom: float = 1) -> Sheet:
    paper = blend((240, 238, 232), any_colour(random, 170, 255), random.random())
    ink = blend(random.choice(INKS), paper, random.uniform(0, 0.35))
    pen = blend(random.choice(PENS), paper, random.uniform(0, 0.25))
    if random.random() < 0.04:
        paper, ink, pen = any_colour(random, 10, 110), (235, 235, 235), (220, 220, 200)
    # Sums are small, and need the finer picture.
    canvas = Canvas(design, zoom * random.uniform(*((60, 84) if design.cages else (40, 56))), (margin, margin), paper)
    face = choose_face(random, families)

    shade(random, canvas)
    if random.random() < 0.4:
        show_through(random, canvas, face, blend(paper, ink, random.uniform(0.03, 0.14)))
    thin = random.choice([1, 1, 2, 2, 3])
    faded = blend(ink, paper, random.uniform(0, 0.55))
    lines = board.Lines(faded, thin, ink, thin + random.randint(0, 4), has_frame=random.random() < 0.9)
    board.draw(random, canvas, lines, face, ink, paper)

    height, stretch = random.uniform(0.33, 0.55 if design.cages else 0.74), random.uniform(0.85, 1.15)
    at = random.gauss(0, 0.02), random.gauss(0, 0.04)
    for cell in (cell for cell in design.cells if design.clues[cell]):
        canvas.stamp(typeset(face, design.symbol(cell)), cell, at, height, ink, stretch)
    if any(design.entries):
        fill_in(random, canvas, pen, paper)
    return canvas.sheet(is_handwritten=True)


def shade(random: Random, canvas: Canvas) -> None:
    design = canvas.design
    if design.is_jigsaw or design.has_windows or design.has_diagonals or design.side != 9:
        return
    boxes = [cell for cell in design.cells if (cell // 27 + cell % 9 // 3) % 2]
    shaded = random.choice([[], [], [], boxes, [] if design.cages else random.sample(design.cells, 8)])
    canvas.tint(shaded, any_colour(random, 40, 230), random.uniform(0.2, 0.7))


def show_through(random: Random, canvas: Canvas, face: Path, colour: Colour) -> None:
    """The puzzle on the back of the page, or on the next one."""
    at, is_mirrored = (random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)), random.random() < 0.6
    for cell in random.sample(canvas.design.cells, len(canvas.design.cells) * 3 // 7):
        mask = typeset(face, str(random.randint(1, 9)))
        canvas.stamp(ImageOps.mirror(mask) if is_mirrored else mask, cell, at, 0.55, colour)


def fill_in(random: Random, canvas: Canvas, pen: Colour, paper: Colour) -> None:
    clues, entries = canvas.design.clues, canvas.design.entries
    hand = Hand.invent(random)
    height, scatter = random.uniform(0.38, 0.66 if canvas.design.cages else 0.82), random.uniform(0.02, 0.08)
    marked, smudged = random.choice([0, 0.3, 0.7]), random.choice([0, 0, 0.3])
    for cell in (cell for cell in canvas.design.cells if not clues[cell]):
        at = random.gauss(0, scatter), random.gauss(0, scatter)
        if random.random() < smudged:
            ghost = blend(paper, pen, random.uniform(0.05, 0.2))
            canvas.stamp(hand.write(random, random.randint(1, 9)), cell, (at[1], at[0]), height, ghost)
        if random.random() < (marked / 4 if entries[cell] else marked):
            pencil_marks(random, canvas, hand, cell, pen, is_beside_digit=entries[cell] > 0)
        if entries[cell]:
            size = height * random.uniform(0.87, 1.13)
            pressed = blend(pen, paper, random.uniform(0, 0.25))
            canvas.stamp(hand.write(random, entries[cell]), cell, at, size, pressed, random.uniform(0.8, 1.15))
        elif random.random() < 0.02:
            canvas.stamp(scribble(random), cell, at, random.uniform(0.3, 0.7), pen)


def pencil_marks(random: Random, canvas: Canvas, hand: Hand, cell: int, pen: Colour, is_beside_digit: bool) -> None:
    digits = sorted(random.sample(range(1, 10), random.choice([1, 2, 2, 2, 3, 3, 4])))
    # Nobody writes over a sum.
    has_sum = any(cells[0] == cell for cells, _ in canvas.design.cages)
    if is_beside_digit or len(digits) == 1 or random.random() < 0.3:
        corners = random.sample([1, 3, 7, 9], len(digits))
        for digit, corner in zip(digits, corners, strict=True):
            place = mark_place(corner if is_beside_digit else digit, random.uniform(0.24, 0.32))
            if not has_sum or max(place) > 0:
                canvas.stamp(hand.write(random, digit), cell, place, random.uniform(0.17, 0.3), pen)
        return
    step = random.uniform(0.6, 0.85) / max(len(digits), 2.4)
    height = min(step * random.uniform(1.1, 1.6), 0.5)
    x, y = random.gauss(0, 0.04), random.uniform(0.05 if has_sum else height / 2 - 0.44, 0.1)
    for n, digit in enumerate(digits):
        at = x + (n - (len(digits) - 1) / 2) * step, y + random.gauss(0, 0.02)
        canvas.stamp(hand.write(random, digit), cell, at, height, pen, 0.85)


def photograph(random: Random, sheet: Sheet) -> None:
    """Loses detail as a lens, a sensor and JPEG do."""
    noise = np.random.default_rng(random.getrandbits(32))
    scale = random.choice([1, 1, random.uniform(0.6 if sheet.design.cages else 0.38, 1)])
    most_blur = 1.5 if sheet.design.cages else 2.3
    image = sheet.image.filter(ImageFilter.GaussianBlur(random.choice([0.4, 0.7, 1, random.uniform(1, most_blur)])))
    if random.random() < 0.12:
        image = image.filter(ImageFilter.BoxBlur(random.sample([0, random.uniform(1, most_blur + 0.7)], 2)))
    sheet.image = image
    sheet.scale(scale)
    image, side = sheet.image, sheet.image.width

    patches = random.choice([2, 3, 6, 14])
    dimmest = random.uniform(0.45 if patches < 10 else 0.75, 1)
    light = Image.fromarray(noise.uniform(dimmest, 1, (patches, patches)).astype(np.float32))
    lit = np.asarray(image) * np.asarray(light.resize(image.size, Image.Resampling.BICUBIC))[..., None]
    if random.random() < 0.2:
        lit = lit * hard_shadow(random, side)[..., None]
    grain = noise.standard_normal((side, side, 1), np.float32) * random.uniform(0.5, 6)
    image = Image.fromarray((lit * random.uniform(0.5, 1.05) + grain).clip(0, 255).astype(np.uint8))
    if random.random() < 0.3:
        image = image.filter(ImageFilter.UnsharpMask(2, random.randint(50, 160), 0))
    sheet.image = image
    sheet.compress(random.randint(35, 95))


def hard_shadow(random: Random, side: int) -> NDArray[np.float64]:
    """Bands of it, so that its edges cross many cells."""
    y, x = np.mgrid[:side, :side] / side
    wave = np.sin(x * random.uniform(-12, 12) + y * random.uniform(-12, 12) + random.uniform(0, 6))
    shadow: NDArray[np.float64] = 1 - random.uniform(0.2, 0.65) * (0.5 + wave * random.uniform(2, 20)).clip(0, 1)
    return shadow
