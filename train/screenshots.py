"""Measures the reader on screenshots in styles and fonts that it has not seen."""

import argparse
import json
import subprocess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import screens
import sources
from design import Design
from photos import digits_of

PROGRAM = sources.ROOT / "target/release/ninefold"
MISTAKE_SHARE = 0.03


def run(*arguments: str | Path) -> list[str]:
    return subprocess.run([PROGRAM, *arguments, "--json"], capture_output=True, text=True).stdout.splitlines()


def play(random: Random, clues: list[int], solution: list[int]) -> list[int]:
    """A game at any stage, with a few mistakes."""
    progress = random.choice([0, 0.05, 0.3, 0.6, 1])
    guesses = [random.randint(1, 9) if random.random() < MISTAKE_SHARE else digit for digit in solution]
    return [0 if clue or random.random() >= progress else guess for clue, guess in zip(clues, guesses, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(f"screenshots {options.seed}")
    digits_right = wholly_right = silently_wrong = 0
    with TemporaryDirectory() as folder:
        path = Path(folder) / "screenshot.png"
        for line in run("generate", "-n", str(options.count), "--seed", str(options.seed)):
            game = json.loads(line)
            solution = digits_of(game["solution"])
            # Apps' puzzles have clues to spare, whose loss the solver cannot notice.
            spare = random.choice([0, 0.1, 0.2])
            given = zip(digits_of(game["puzzle"]), solution, strict=True)
            clues = [digit if clue or random.random() < spare else 0 for clue, digit in given]
            entries = play(random, clues, solution)
            sheet = screens.draw(random, sources.HELD_OUT_FONTS, Design(clues, entries), is_whole=True)
            sheet.image.save(path, compress_level=1)

            scan = json.loads(run("scan", path)[0])
            read_clues, read_entries = digits_of(scan.get("puzzle", "")), digits_of(scan.get("entries", ""))
            wrong = {cell for cell, clue in enumerate(clues) if read_clues[cell] != clue}
            digits_right += list(map(max, read_clues, read_entries)) == list(map(max, clues, entries))
            wholly_right += not wrong and read_entries == entries
            silently_wrong += bool(wrong) and scan.get("verdict") == "unique" and wrong.isdisjoint(scan["doubts"])
    print(f"Of {options.count} screenshots:")
    print(f"{digits_right} have every digit right")
    print(f"{wholly_right} have every digit right, and rightly a clue or the player's")
    print(f"{silently_wrong} are called proper with a wrong clue, and no wrong clue among the doubts")


if __name__ == "__main__":
    main()
