"""A killer's cages, in the styles that papers and apps draw them in."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from design import STEPS
from glyphs import typeset
from sheet import Canvas, Colour, any_colour, blend, borders


@dataclass
class CageStyle:
    """Lengths are in cells. With no outline and no walls, only their fills tell cages apart."""

    has_fills: bool
    has_outlines: bool
    has_walls: bool
    inset: float
    width: float
    dash: float
    gap: float

    @staticmethod
    def invent(random: Random) -> "CageStyle":
        manner = random.choice(["outlines"] * 14 + ["both"] * 3 + ["fills", "walls", "filled walls"])
        width = random.triangular(0.01, 0.04, 0.016)
        dashed = random.uniform(0.04, 0.16), random.uniform(0.025, 0.1)
        dash, gap = random.choice([dashed, dashed, (width, width * random.uniform(1, 3.5)), (1, 0)])
        inset = random.choice([random.uniform(0.06, 0.13), random.uniform(0.03, 0.15)])
        has_fills = manner in ("both", "fills", "filled walls")
        return CageStyle(has_fills, manner in ("outlines", "both"), "walls" in manner, inset, width, dash, gap)


def draw(random: Random, canvas: Canvas, style: CageStyle, face: Path, ink: Colour, ground: Colour) -> None:
    labels = canvas.design.cage_labels()
    if style.has_outlines:
        colour = blend(
            random.choice([ink, ink, blend(ink, any_colour(random, 0, 255), 0.6)]), ground, random.uniform(0, 0.45)
        )
        turns_corners = random.random() < 0.8
        for cells, _ in canvas.design.cages:
            outline(canvas, style, cells, colour, turns_corners)
        canvas.truth.outlines = borders(canvas.design, labels)
    write_sums(random, canvas, style, face, ink, ground)


def outline(canvas: Canvas, style: CageStyle, cells: list[int], colour: Colour, turns_corners: bool) -> None:
    def has(cell: int, down: int, right: int) -> bool:
        return canvas.design.moved(cell, down, right) in cells

    def reach(cell: int, down: int, right: int, sign: int) -> float:
        """How far from the middle a side's line runs, towards one of its ends."""
        along = abs(right) * sign, abs(down) * sign
        if not has(cell, *along):
            return 0.5 - style.inset
        return 0.5 + style.inset * (turns_corners and has(cell, down + along[0], right + along[1]))

    width = max(1, round(style.width * canvas.pitch))
    away = 0.5 - style.inset
    for cell in cells:
        for down, right in (step for step in STEPS if not has(cell, *step)):
            start, end = -reach(cell, down, right, -1), reach(cell, down, right, 1)
            while start < end:
                ends = start, min(start + style.dash, end)
                (left, top), (far, bottom) = (canvas.place(cell, right * away or at, down * away or at) for at in ends)
                left, top, far, bottom = (n - width // 2 for n in (left, top, far, bottom))
                canvas.pen.rectangle((left, top, max(far, left + width) - 1, max(bottom, top + width) - 1), colour)
                start += style.dash + style.gap


def write_sums(random: Random, canvas: Canvas, style: CageStyle, face: Path, ink: Colour, ground: Colour) -> None:
    height, stretch = random.triangular(0.1, 0.29, 0.16), random.uniform(0.85, 1.1)
    is_backed = random.random() < 0.6 or not style.has_outlines
    is_label = random.random() < 0.05
    left, top = (random.uniform(0.03, 0.14) if is_backed else style.inset + random.uniform(0.015, 0.06) for _ in "xy")
    top, pad = min(top, 0.42 - height), random.uniform(0.005, 0.035)
    colour = random.choice([ink, ink, ink, blend(ink, ground, 0.35), blend(ink, any_colour(random, 0, 255), 0.6)])
    for cells, total in canvas.design.cages:
        mask = typeset(face, str(total))
        width = min(height * stretch * mask.width / mask.height, 0.53 - left)
        behind = canvas.place(cells[0], left - pad - 0.5, top - pad - 0.5)
        beyond = canvas.place(cells[0], left + width + pad - 0.5, top + height + pad - 0.5)
        if is_backed or is_label:
            canvas.pen.rectangle([behind, beyond], colour if is_label else canvas.colour_of(cells[0]))
        middle = left + width / 2 - 0.5, top + height / 2 - 0.5
        narrowed = width * mask.height / (height * mask.width)
        canvas.stamp(mask, cells[0], middle, height, ground if is_label else colour, narrowed)
