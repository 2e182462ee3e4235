"""Diagonals, which the reader reads, and the lines, dots and shapes that it must only notice."""

from pathlib import Path
from random import Random

from glyphs import typeset
from sheet import Canvas, Colour, any_colour, blend

MOVES = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
# Lines run straight more often than across a corner.
MOVE_WEIGHTS = [1 if down and right else 3 for down, right in MOVES]


def diagonals(random: Random, canvas: Canvas, ink: Colour, ground: Colour) -> None:
    side = canvas.design.side
    colour = random.choice([ink, blend(ink, ground, random.uniform(0.2, 0.7)), any_colour(random, 40, 220)])
    width = max(1, round(canvas.pitch * random.triangular(0.015, 0.07, 0.025)))
    dashes, share = random.choice([(1, 1.0), (1, 1.0), (side * random.randint(4, 9), 0.55)])
    for start in (dash * side / dashes for dash in range(dashes)):
        ends = start, start + share * side / dashes
        canvas.pen.line([canvas.pixel(at, at) for at in ends], colour, width)
        canvas.pen.line([canvas.pixel(at, side - at) for at in ends], colour, width)
    canvas.truth.falling = {n * side + n for n in range(side)}
    canvas.truth.rising = {n * side + side - 1 - n for n in range(side)}


def draw(random: Random, canvas: Canvas, face: Path, ink: Colour, ground: Colour) -> None:
    for kind in random.sample([lines, lines, signs, signs, shapes, quadruples], random.randint(1, 2)):
        kind(random, canvas, face, ink, ground)


def disc(canvas: Canvas, middle: tuple[int, int], radius: float, fill: Colour | None, rim: Colour | None) -> None:
    canvas.pen.circle(middle, radius * canvas.pitch, fill, rim, max(1, round(canvas.pitch / 35)))


def lines(random: Random, canvas: Canvas, _: Path, ink: Colour, ground: Colour) -> None:
    """Thermometers, arrows and all their kin."""
    is_thin = random.random() < 0.4
    width = max(1, round(canvas.pitch * (random.uniform(0.025, 0.07) if is_thin else random.uniform(0.1, 0.35))))
    colour = blend(
        random.choice([ink, any_colour(random, 0, 255)]), ground, random.uniform(0.3, 0.6 if is_thin else 0.8)
    )
    has_bulb = random.random() < 0.6
    for first in random.sample(canvas.design.cells, random.randint(3, 9)):
        path = [first]
        for move in random.choices(MOVES, MOVE_WEIGHTS, k=random.randint(2, 6)):
            cell = canvas.design.moved(path[-1], *move)
            if cell is not None and cell not in path:
                if 0 in move:
                    canvas.truth.marked_borders.add((min(cell, path[-1]), max(cell, path[-1])))
                path.append(cell)
        if len(path) > 1:
            canvas.pen.line([canvas.place(cell) for cell in path], colour, width, "curve")
            if has_bulb:
                disc(canvas, canvas.place(first), 0.39, ground if is_thin else colour, colour)
            canvas.truth.marked_cells.update(path)


def signs(random: Random, canvas: Canvas, face: Path, ink: Colour, ground: Colour) -> None:
    """What stands between two cells."""
    kind, size = random.choice(["dot", "dot", "letter", "chevron", "bar"]), random.uniform(0.08, 0.16)
    for cell in random.sample(canvas.design.cells, random.randint(12, 60)):
        down, right = random.choice([(0, 1), (1, 0)])
        other = canvas.design.moved(cell, down, right)
        if other is None:
            continue
        canvas.truth.marked_borders.add((cell, other))
        middle, tip = canvas.place(cell, right / 2, down / 2), random.choice([-0.7, 0.7]) * size
        shape = [(-tip, -size), (tip, 0), (-tip, size)] if kind == "chevron" else [(0, -2 * size), (0, 2 * size)]
        points = [canvas.place(cell, *((0.5 + a, b) if right else (b, 0.5 + a))) for a, b in shape]
        if kind == "dot":
            disc(canvas, middle, size, random.choice([ink, ground]), ink)
        elif kind == "letter":
            disc(canvas, middle, size, ground, None)
            canvas.stamp(typeset(face, random.choice("XV")), cell, (right / 2, down / 2), 2 * size, ink)
        else:
            canvas.pen.line(points, ink, max(1, round(canvas.pitch * size * (1.3 if kind == "bar" else 0.25))))


def shapes(random: Random, canvas: Canvas, _: Path, ink: Colour, ground: Colour) -> None:
    """For odd and even."""
    grey, inset = blend(ground, ink, random.uniform(0.15, 0.35)), random.uniform(0.1, 0.17)
    for cell in random.sample(canvas.design.cells, random.randint(5, 20)):
        random.choice([canvas.pen.ellipse, canvas.pen.rectangle])(canvas.box(cell, inset), grey)
        canvas.truth.marked_cells.add(cell)


def quadruples(random: Random, canvas: Canvas, face: Path, ink: Colour, ground: Colour) -> None:
    side, radius = canvas.design.side, random.uniform(0.22, 0.38)
    for cell in random.sample(canvas.design.cells, random.randint(4, 12)):
        if canvas.design.moved(cell, 1, 1) is None:
            continue
        disc(canvas, canvas.place(cell, 0.5, 0.5), radius, ground, ink)
        for y in (0.5 - radius / 3, 0.5 + radius / 3):
            canvas.stamp(typeset(face, str(random.randint(11, 99))), cell, (0.5, y), radius * 0.55, ink)
        beside, below, last = cell + 1, cell + side, cell + side + 1
        canvas.truth.marked_borders.update([(cell, beside), (cell, below), (beside, last), (below, last)])
