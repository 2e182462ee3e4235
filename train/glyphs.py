"""Symbols as masks: set in type, taken from MNIST, or drawn with a made-up hand."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import sources

# Masks are drawn at this height, and then shrunk.
HEIGHT = 64

# Ways to write each digit. A stroke is points as "xy", on a lattice from 0 to 9, joined by a smooth curve. A point that
# comes twice is a corner. MNIST is American, so the European 1, 7 and 9 are what these chiefly add.
STROKES = {
    1: ["50 59", "23 60 60 59", "15 60 60 69", "32 50 50 59|29 89", "22 50 50 59|19 99", "07 50 50 79"],
    2: ["12 30 70 82 65 19 19 99", "22 50 81 65 28 09 17 48 99", "11 50 72 46 19 19 58 98"],
    3: ["11 40 71 63 34 34 75 87 59 18", "10 80 80 34 34 75 87 59 18", "21 60 72 44 44 76 68 29"],
    4: ["60 06 06 96|60 69", "30 15 15 95|72 69", "10 14 35 85|80 79", "50 16 16 96|64 69", "69 60 60 06 06 96"],
    5: ["80 20 20 14 14 53 86 68 39 18", "20 14 14 64 87 49 18|20 90", "90 30 23 65 77 49 08"],
    6: ["70 32 16 39 78 75 45 17", "60 24 27 59 87 65 36", "81 50 22 16 39 79 86 54 16"],
    7: ["10 80 80 39", "10 80 80 39|25 85", "12 10 10 80 80 49", "01 40 80 80 64 49|15 94", "11 80 80 55 59|35 85"],
    8: ["71 40 11 33 66 78 49 18 36 63 71", "50 21 33 54 73 81 50|54 26 28 59 88 86 54", "80 30 22 66 68 39 27 54 91"],
    9: [
        "81 40 12 24 64 81 81 79",
        "81 40 12 24 64 81 81 86 59 18",
        "71 30 12 34 72 72 49",
        "80 31 13 44 81 81 77 49 28",
    ],
}


@lru_cache(maxsize=16384)
def typeset(face: Path, text: str) -> Image.Image:
    """All of a face's digits share a top and a foot, so that old-style ones keep their places."""
    font = font_of(face)
    _, top, _, bottom = font.getbbox("123456789")
    left, _, right, foot = font.getbbox(text)
    mask = Image.new("L", (int(right - left), int(max(bottom, foot) - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, font=font, fill=255)
    return mask


@cache
def font_of(face: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face, 100, layout_engine=ImageFont.Layout.BASIC)


def choose_face(random: Random, families: list[str]) -> Path:
    """Italics are rare in puzzles."""
    faces = sources.faces(random.choice(families))
    upright = [face for face in faces if not any(word in face.name.lower() for word in ("italic", "oblique", "i.otf"))]
    return random.choice(upright if upright and random.random() < 0.96 else faces)


@dataclass(frozen=True)
class Hand:
    """One person's writing."""

    is_mnist: bool
    pen: int
    slant: float
    wobble: float

    @staticmethod
    def invent(random: Random) -> "Hand":
        return Hand(random.random() < 0.55, random.randint(3, 8), random.gauss(0.08, 0.14), random.uniform(0.25, 0.6))

    def write(self, random: Random, digit: int) -> Image.Image:
        mask = self._borrow(random, digit) if self.is_mnist else self._draw(random, digit)
        mask = mask.rotate(random.gauss(0, 5), Image.Resampling.BILINEAR, expand=True)
        return mask.crop(mask.getbbox())

    def _borrow(self, random: Random, digit: int) -> Image.Image:
        samples = sources.mnist()[digit]
        mask = Image.fromarray(samples[random.randrange(len(samples))]).resize((84, 84), Image.Resampling.BICUBIC)
        # MNIST's strokes are those of a felt pen.
        is_bold = np.asarray(mask).mean() > (14 if digit == 1 else 26)
        return mask.filter(ImageFilter.MinFilter(3)) if is_bold and self.pen < 7 else mask

    def _draw(self, random: Random, digit: int) -> Image.Image:
        width = HEIGHT * random.uniform(0.5, 0.85)
        mask = Image.new("L", (2 * HEIGHT, 2 * HEIGHT))
        pen = ImageDraw.Draw(mask)
        shape = random.choice(STROKES[digit])
        places = {}
        for point in sorted(set(shape.replace("|", " ").split())):
            x, y = ((int(number) + random.gauss(0, self.wobble)) / 9 - 0.5 for number in point)
            places[point] = complex(HEIGHT + x * width - y * HEIGHT * self.slant, HEIGHT + y * HEIGHT)
        for stroke in shape.split("|"):
            curve = through([places[point] for point in stroke.split()])
            pen.line([(point.real, point.imag) for point in curve], random.randint(190, 255), self.pen, "curve")
        return mask


def through(points: list[complex], steps: int = 6) -> list[complex]:
    """A Catmull-Rom spline."""
    padded = [points[0], *points, points[-1]]
    curve = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in [] if b == c else [step / steps for step in range(steps)]:
            curve.append(b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2)
    return [*curve, points[-1]]


def scribble(random: Random) -> Image.Image:
    """A crossing-out."""
    mask = Image.new("L", (HEIGHT, HEIGHT))
    angle = random.uniform(0, math.pi)
    zigzag = [complex((-1) ** n * random.uniform(14, 26), n * 4 - 22) for n in range(12)]
    points = [point * complex(math.cos(angle), math.sin(angle)) + complex(32, 32) for point in zigzag]
    ImageDraw.Draw(mask).line([(point.real, point.imag) for point in points], 255, 5)
    return mask
