"""A drawn grid with the truth about it, and what every kind of drawing shares."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from PIL import Image, ImageDraw

from design import STEPS, Design

Colour = tuple[int, int, int]
Point = tuple[float, float]
# Two cells side by side, the earlier one first.
Border = tuple[int, int]


@dataclass
class Truth:
    """What was drawn, beside the symbols and the sums."""

    walls: set[Border] = field(default_factory=set)
    outlines: set[Border] = field(default_factory=set)
    marked_borders: set[Border] = field(default_factory=set)
    marked_cells: set[int] = field(default_factory=set)
    falling: set[int] = field(default_factory=set)
    rising: set[int] = field(default_factory=set)


@dataclass
class Sheet:
    image: Image.Image
    design: Design
    truth: Truth
    is_handwritten: bool
    corners: list[Point]

    def scale(self, factor: float, method: Image.Resampling = Image.Resampling.HAMMING) -> None:
        width, height = self.image.size
        self.image = self.image.resize((round(width * factor), round(height * factor)), method)
        self.corners = [(x * self.image.width / width, y * self.image.height / height) for x, y in self.corners]

    def compress(self, quality: int) -> None:
        file = io.BytesIO()
        self.image.save(file, "JPEG", quality=quality)
        self.image = Image.open(file)


def blend(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def any_colour(random: Random, least: int, most: int) -> Colour:
    return random.randint(least, most), random.randint(least, most), random.randint(least, most)


def borders(design: Design, labels: Sequence[int | None]) -> set[Border]:
    """Those between cells whose labels differ."""
    pairs = ((cell, other) for cell in design.cells for other in design.neighbours(cell) if cell < other)
    return {(cell, other) for cell, other in pairs if labels[cell] != labels[other]}


class Canvas:
    """Draws in cells, with (0, 0) at the grid's top left corner."""

    def __init__(self, design: Design, pitch: float, margins: Point, colour: Colour) -> None:
        self.design = design
        self.truth = Truth()
        self.pitch = pitch
        self.margins = margins
        width, height = (round((design.side + 2 * margin) * pitch) for margin in margins)
        self.image = Image.new("RGB", (width, height), colour)
        self.pen = ImageDraw.Draw(self.image)

    def sheet(self, is_handwritten: bool) -> Sheet:
        side = self.design.side
        corners: list[Point] = [self.pixel(x, y) for x, y in [(0, 0), (side, 0), (side, side), (0, side)]]
        return Sheet(self.image, self.design, self.truth, is_handwritten, corners)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x + self.margins[0]) * self.pitch), round((y + self.margins[1]) * self.pitch)

    def place(self, cell: int, x: float = 0, y: float = 0) -> tuple[int, int]:
        """The pixel that lies this far from the cell's middle."""
        row, column = divmod(cell, self.design.side)
        return self.pixel(column + 0.5 + x, row + 0.5 + y)

    def box(self, cell: int, inset: float = 0) -> tuple[int, int, int, int]:
        right, bottom = self.place(cell, 0.5 - inset, 0.5 - inset)
        return *self.place(cell, inset - 0.5, inset - 0.5), right - 1, bottom - 1

    def colour_of(self, cell: int) -> Colour:
        red, green, blue = self.image.crop(self.box(cell, 0.3)).tobytes()[:3]
        return red, green, blue

    def tint(self, cells: Iterable[int], colour: Colour, share: float) -> None:
        for cell in cells:
            self.pen.rectangle(self.box(cell), blend(self.colour_of(cell), colour, share))

    def colour_pieces(self, random: Random, labels: Sequence[int | None], share: float) -> None:
        """As on a map, no two that touch have one colour."""
        is_grey = random.random() < 0.2
        palette = [(level,) * 3 if is_grey else any_colour(random, 40, 255) for level in range(255, 0, -50)]
        chosen: dict[int | None, int] = {}
        for label in dict.fromkeys(label for label in labels if label is not None):
            cells = [cell for cell in self.design.cells if labels[cell] == label]
            taken = {chosen.get(labels[other]) for cell in cells for other in self.design.neighbours(cell)}
            chosen[label] = min(set(range(len(palette))) - taken, default=0)
            self.tint(cells, palette[chosen[label]], share)

    def rule(self, labels: Sequence[int | None], colour: Colour, width: int, has_frame: bool = True) -> None:
        """Draws a line wherever the labels change."""
        for cell in self.design.cells:
            for down, right in STEPS:
                other = self.design.moved(cell, down, right)
                has_line = has_frame if other is None else labels[other] != labels[cell]
                if has_line:
                    left, top = self.place(cell, (right or -1) / 2, (down or -1) / 2)
                    far, bottom = self.place(cell, (right or 1) / 2, (down or 1) / 2)
                    before, after = width // 2, (width - 1) // 2
                    self.pen.rectangle((left - before, top - before, far + after, bottom + after), colour)

    def stamp(self, mask: Image.Image, cell: int, at: Point, height: float, colour: Colour, stretch: float = 1) -> None:
        """`at` is the mask's middle, from the cell's."""
        scale = height * self.pitch / mask.height
        width = min(mask.width * scale * stretch, 0.88 * self.pitch)
        mask = mask.resize((max(1, round(width)), max(1, round(mask.height * scale))), Image.Resampling.HAMMING)
        x, y = self.place(cell, *at)
        self.image.paste(colour, (x - mask.width // 2, y - mask.height // 2), mask)


def mark_place(digit: int, spread: float) -> Point:
    """Where a pencil mark stands in the usual three by three."""
    row, column = divmod(digit - 1, 3)
    return (column - 1) * spread, (row - 1) * spread
