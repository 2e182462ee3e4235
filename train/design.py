"""What a drawn puzzle is made of, and made-up ones to learn from."""

import math
from dataclasses import dataclass, field
from random import Random

# All that the cell network tells apart. A blank comes first. crates/photo/src/symbols.rs has the same list.
SYMBOLS = ["", *map(str, range(1, 17)), "0", *"ABCDEFGHIJKLMNOP"]
DIGITS = SYMBOLS[1:10]
OTHER_ALPHABETS = [
    SYMBOLS[1:17],
    SYMBOLS[7:17],
    [*DIGITS, *"ABCDEFG"],
    [*DIGITS, *"abcdefg"],
    ["0", "0", *DIGITS, *"ABCDEF"],
    SYMBOLS[18:],
]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
# The sum network knows this many tens.
TENS = 8


@dataclass
class Design:
    """Each list has an item for each cell, row by row. A hole between overlapping grids is in no region."""

    clues: list[int]
    entries: list[int]
    regions: list[int | None] = field(default_factory=lambda: boxes(9, 3, 3))
    cages: list[tuple[list[int], int]] = field(default_factory=list)
    alphabet: list[str] = field(default_factory=lambda: DIGITS)
    is_jigsaw: bool = False
    has_diagonals: bool = False
    has_windows: bool = False
    has_markings: bool = False

    @property
    def side(self) -> int:
        return math.isqrt(len(self.clues))

    @property
    def cells(self) -> list[int]:
        return [cell for cell, region in enumerate(self.regions) if region is not None]

    def symbol(self, cell: int) -> str:
        return ["", *self.alphabet][self.clues[cell] or self.entries[cell]]

    def moved(self, cell: int, down: int, right: int) -> int | None:
        row, column = cell // self.side + down, cell % self.side + right
        return row * self.side + column if 0 <= row < self.side and 0 <= column < self.side else None

    def neighbours(self, cell: int) -> list[int]:
        return [other for step in STEPS if (other := self.moved(cell, *step)) is not None]

    def cage_labels(self) -> list[int | None]:
        labels = {cell: label for label, (cells, _) in enumerate(self.cages) for cell in cells}
        return [labels.get(cell) for cell in range(len(self.clues))]


def boxes(side: int, height: int, width: int) -> list[int | None]:
    return [cell // side // height * (side // width) + cell % side // width for cell in range(side * side)]


def invent(random: Random, is_classic: bool) -> Design:
    """The networks see one cell at a time, so it need not be a puzzle, and every alphabet can go on a 9×9 grid."""
    kind = "classic" if is_classic else random.choice(["killer"] * 5 + ["jigsaw", "X", "marked"] + ["size"] * 2)
    alphabet = random.choice(OTHER_ALPHABETS) if kind == "size" else DIGITS
    clue_share = random.choice([0, 0, 0.1, 0.35]) if kind == "killer" else random.uniform(0.27, 0.42)
    clue_share *= 1.6 if kind == "size" else 1
    entry_share = 0 if kind == "size" else random.choice([0, 0.5, 0.7, 0.9] if is_classic else [0, 0, 0.3, 0.9])
    clues = [random.randint(1, len(alphabet)) * (random.random() < clue_share) for _ in range(81)]
    entries = [random.randint(1, 9) * (not clue and random.random() < entry_share) for clue in clues]
    design = Design(clues, entries, alphabet=alphabet)
    if is_classic:
        return design
    design.has_diagonals = kind == "X" or random.random() < 0.06
    design.has_windows = random.random() < 0.05
    design.has_markings = kind == "marked" or random.random() < 0.15
    design.is_jigsaw = kind == "jigsaw" or random.random() < 0.08
    if design.is_jigsaw:
        for label, piece in enumerate(pieces(random, design, [9, 12])):
            for cell in piece:
                design.regions[cell] = label
    if kind == "killer":
        share = random.choice([1, 1, 1, 1, 0.4])
        cages = [piece for piece in pieces(random, design, [1, 2, 2, 2, 3, 3, 4, 6]) if random.random() < share]
        design.cages = [(cage, any_sum(random)) for cage in cages]
    return design


def any_sum(random: Random) -> int:
    return random.randint(*random.choice([(1, 9), (1, 9), (10, 19), (10, 29), (10, 45), (10, 45), (10, TENS * 10 - 1)]))


def pieces(random: Random, design: Design, sizes: list[int]) -> list[list[int]]:
    """Cuts the grid into pieces, each of one of these sizes if there is room."""
    free = set(design.cells)
    found = []
    while free:
        piece = [min(free)]
        for _ in range(random.choice(sizes) - 1):
            beside = [other for cell in piece for other in design.neighbours(cell) if other in free - set(piece)]
            piece += random.sample(beside, min(1, len(beside)))
        free -= set(piece)
        found.append(sorted(piece))
    return found
