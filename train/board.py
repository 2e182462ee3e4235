"""Draws a design's lines, fills and cages, on paper and on a screen alike."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import cages
import markings
from sheet import Canvas, Colour, any_colour, borders


@dataclass
class Lines:
    """Widths are in pixels."""

    thin: Colour
    thin_width: int
    wall: Colour
    wall_width: int
    has_frame: bool

    @property
    def shows_walls(self) -> bool:
        return self.wall_width > self.thin_width or abs(sum(self.wall) - sum(self.thin)) > 120


def draw(random: Random, canvas: Canvas, lines: Lines, face: Path, ink: Colour, ground: Colour) -> None:
    design = canvas.design
    style = cages.CageStyle.invent(random) if design.cages else None
    shade = random.choice([ink, any_colour(random, 40, 220)])
    shades_diagonals = design.has_diagonals and not style and random.random() < 0.2
    if style and style.has_fills:
        canvas.colour_pieces(random, design.cage_labels(), random.uniform(0.2, 0.5))
    elif design.is_jigsaw and not design.has_windows and not shades_diagonals and random.random() < 0.4:
        canvas.colour_pieces(random, design.regions, random.uniform(0.2, 0.6))
    places = {cell: divmod(cell, design.side) for cell in design.cells}
    if design.has_windows:
        canvas.tint((cell for cell, (y, x) in places.items() if y % 4 and x % 4), shade, random.uniform(0.12, 0.3))
    if shades_diagonals:
        on_diagonals = (cell for cell, (y, x) in places.items() if x in (y, design.side - 1 - y))
        canvas.tint(on_diagonals, shade, random.uniform(0.12, 0.3))

    each_cell = [None if region is None else cell for cell, region in enumerate(design.regions)]
    canvas.rule(each_cell, lines.thin, lines.thin_width, has_frame=False)
    walled = design.cage_labels() if style and style.has_walls else design.regions
    needs_walls = design.is_jigsaw or walled is not design.regions
    if needs_walls and lines.wall_width <= lines.thin_width:
        lines.wall_width += 1
    canvas.rule(walled, lines.wall, lines.wall_width, lines.has_frame)
    canvas.truth.walls = borders(design, walled) if lines.shows_walls else set()

    if design.has_diagonals and not shades_diagonals:
        markings.diagonals(random, canvas, ink, ground)
    if design.has_markings:
        markings.draw(random, canvas, face, ink, ground)
    if style:
        cages.draw(random, canvas, style, face, ink, ground)
