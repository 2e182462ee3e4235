"""Screenshots of Sudoku apps that do not exist, in the manners of those that do."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import board
from design import Design
from glyphs import choose_face, typeset
from sheet import Canvas, Colour, Sheet, any_colour, blend, mark_place

ACCENTS = [(30, 90, 200), (0, 135, 125), (200, 90, 0), (120, 60, 190), (40, 130, 50), (0, 114, 227)]
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


@dataclass
class Theme:
    ground: Colour
    ink: Colour
    accent: Colour
    # How clues differ from the player's digits.
    cue: str
    clue_face: Path
    entry_face: Path


def invent_theme(random: Random, families: list[str]) -> Theme:
    ground = random.choice([WHITE, WHITE, any_colour(random, 228, 255)])
    ink, accent = random.choice([BLACK, any_colour(random, 20, 75)]), random.choice(ACCENTS)
    if random.random() < 0.35:
        ground, ink, accent = any_colour(random, 0, 55), any_colour(random, 205, 255), blend(accent, WHITE, 0.4)
    cue = random.choice(["colour"] * 5 + ["grey", "accented clues", "shade", "weight"])
    face = choose_face(random, families)
    family = [sibling for sibling in sorted(face.parent.glob(f"*{face.suffix}")) if "talic" not in sibling.name]
    bold = [sibling for sibling in family if "bold" in sibling.name.lower() or sibling.stem.endswith("-B")]
    plain = [sibling for sibling in family if sibling.stem.lower().endswith(("regular", "-r"))]
    if bold and plain and (cue == "weight" or random.random() < 0.25):
        return Theme(ground, ink, accent, cue, random.choice(bold), random.choice(plain))
    return Theme(ground, ink, accent, "colour" if cue == "weight" else cue, face, face)


def draw(random: Random, families: list[str], design: Design, is_whole: bool = False) -> Sheet:
    """`is_whole` adds the rest of the screen, with a keypad, for the reader to find the grid in."""
    theme = invent_theme(random, families)
    margins = random.choice([(random.uniform(0.05, 0.4), 5), (6, 1.5)]) if is_whole else (0.5, 0.5)
    surround = random.choice([theme.ground, blend(theme.ground, theme.accent, 0.1), any_colour(random, 0, 255)])
    pitch = random.uniform(46, 120) if design.cages else random.uniform(30, 120 if is_whole else 64)
    canvas = Canvas(design, pitch, margins, surround)
    digits = [clue or entry for clue, entry in zip(design.clues, design.entries, strict=True)]
    selected = random.choice(design.cells)
    draw_board(random, canvas, theme, cell_fills(random, theme, design, digits, selected))

    height = random.uniform(0.3, 0.56) if design.cages else random.triangular(0.15, 0.72, 0.48)
    at = 0, random.gauss(0.04 if design.cages else 0, 0.025)
    is_ringed = not design.cages and random.random() < 0.15
    for cell in (cell for cell in design.cells if digits[cell]):
        is_clue = design.clues[cell] > 0
        colour = digit_colour(theme, is_clue)
        if digits[cell] == digits[selected] and is_ringed:
            canvas.pen.ellipse(canvas.box(cell, 0.08), theme.accent)
            colour = theme.ground
        mask = typeset(theme.clue_face if is_clue else theme.entry_face, design.symbol(cell))
        canvas.stamp(mask, cell, at, height, colour)
    if random.random() < 0.6:
        draw_marks(random, canvas, theme, digits, min(random.uniform(0.15, 0.26), height * 0.8))
    if random.random() < 0.4:
        canvas.pen.rectangle(canvas.box(selected, random.uniform(0, 0.05)), None, theme.accent, random.randint(2, 3))
    if is_whole:
        draw_keypad(canvas, theme)
    sheet = canvas.sheet(is_handwritten=False)
    if design.cages and random.random() < 0.6:
        sheet.scale(min(1, random.uniform(40, 80) / pitch))
    if random.random() < 0.25:
        sheet.compress(random.randint(60, 95))
    return sheet


def digit_colour(theme: Theme, is_clue: bool) -> Colour:
    if theme.cue == "accented clues":
        return theme.accent if is_clue else theme.ink
    if is_clue or theme.cue in ("shade", "weight"):
        return theme.ink
    return theme.accent if theme.cue == "colour" else blend(theme.ink, theme.ground, 0.42)


def cell_fills(random: Random, theme: Theme, design: Design, digits: list[int], selected: int) -> dict[int, Colour]:
    def houses(cell: int) -> set[tuple[int, int | None]]:
        return set(enumerate([*divmod(cell, design.side), design.regions[cell]]))

    is_chequered = theme.cue != "shade" and design.side == 9 and not design.is_jigsaw and random.random() < 0.2
    shows_houses, shows_twins = random.random() < 0.5, random.random() < 0.5
    fills = {}
    for cell in design.cells:
        is_shaded = design.clues[cell] if theme.cue == "shade" else is_chequered and (cell // 27 + cell % 9 // 3) % 2
        fill = blend(theme.ground, theme.ink, 0.14) if is_shaded else theme.ground
        if cell == selected or (shows_twins and digits[cell] and digits[cell] == digits[selected]):
            fill = blend(fill, theme.accent, 0.3)
        elif shows_houses and houses(cell) & houses(selected):
            fill = blend(fill, theme.accent, 0.11)
        fills[cell] = fill
    return fills


def draw_board(random: Random, canvas: Canvas, theme: Theme, fills: dict[int, Colour]) -> None:
    line = blend(theme.ground, theme.ink, random.uniform(0.12, 0.6))
    unit = max(1, round(canvas.pitch / 55))
    is_classic = canvas.design == Design(canvas.design.clues, canvas.design.entries)
    if random.random() < 0.15 and is_classic:
        canvas.pen.rectangle([canvas.pixel(-0.05, -0.05), canvas.pixel(9.05, 9.05)], line)
        gap, radius = random.uniform(0.025, 0.06), random.uniform(0, 0.22) * canvas.pitch
        for cell, fill in fills.items():
            canvas.pen.rounded_rectangle(canvas.box(cell, gap), radius, fill)
        return
    for cell, fill in fills.items():
        canvas.pen.rectangle(canvas.box(cell), fill)
    wall = random.choice([theme.ink, line, blend(line, theme.ink, 0.5), theme.accent])
    width = unit * random.randint(2, 3) + (0 if is_classic else random.choice([-1, 0, 0, 2, 4]))
    lines = board.Lines(line, unit, wall, width, has_frame=random.random() < 0.75)
    board.draw(random, canvas, lines, theme.clue_face, theme.ink, theme.ground)


def draw_marks(random: Random, canvas: Canvas, theme: Theme, digits: list[int], height: float) -> None:
    colour = random.choice([theme.accent, theme.ink, blend(theme.ink, theme.ground, 0.4)])
    spread, share = random.uniform(0.25, 0.33), random.uniform(0.2, 1)
    row = random.choice([None, None, None, 0.0, -0.3, 0.3])
    drop = 0.0
    if canvas.design.cages:
        # They make way for the sums.
        height, spread, drop, row = height * 0.7, spread * 0.66, random.uniform(0.06, 0.13), row and abs(row) * 0.6
    for cell in (cell for cell in canvas.design.cells if not digits[cell] and random.random() < share):
        marks = sorted(random.sample(range(1, 10), random.randint(1, 7 if row is None else 4)))
        for n, mark in enumerate(marks):
            x, y = mark_place(mark, spread) if row is None else ((n - (len(marks) - 1) / 2) * height * 0.8, row)
            canvas.stamp(typeset(theme.entry_face, str(mark)), cell, (x, y + drop), height, colour)


def draw_keypad(canvas: Canvas, theme: Theme) -> None:
    is_below, beyond = canvas.margins[1] > canvas.margins[0], canvas.design.side + 1.5
    for digit in range(1, 10):
        row, column = divmod(digit - 1, 3)
        x, y = (digit - 1, beyond) if is_below else (beyond + column, 1 + row)
        key = [canvas.pixel(x + 0.05, y + 0.05), canvas.pixel(x + 0.95, y + 0.95)]
        canvas.pen.rounded_rectangle(key, canvas.pitch / 8, theme.ground, theme.accent)
        canvas.stamp(typeset(theme.entry_face, str(digit)), 0, (x, y), 0.55, theme.accent)
