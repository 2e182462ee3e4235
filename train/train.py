"""Makes the files in crates/photo/weights."""

import argparse
from pathlib import Path

import torch
from torch import Tensor

import examples
import sources
from examples import Examples
from lessons import LESSONS, Lesson
from network import Network

BATCHES_OF_SHEETS = 32
PATCHES_A_STEP = 128


def sample(source: Examples, count: int) -> list[Tensor]:
    chosen = torch.randint(len(source.truths), (count,)).numpy()
    return [torch.from_numpy(field[chosen]) for field in (source.patches, source.truths)]


def train(lesson: Lesson, invented: Examples, photographed: Examples, seed: int) -> Network:
    # How sums are split among threads changes their rounding, and so the weights.
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    network = Network(lesson.shape)
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=lesson.steps, pct_start=0.12)
    recent = 0.0
    for step in range(1, lesson.steps + 1):
        order = torch.randperm(PATCHES_A_STEP)
        parts = sample(invented, PATCHES_A_STEP - lesson.photographed), sample(photographed, lesson.photographed)
        patches, truths = (torch.cat(pair)[order] for pair in zip(*parts, strict=True))
        loss = lesson.loss(network, patches.permute(0, 3, 1, 2) / examples.SCALE, truths)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        recent += (loss.item() - recent) / min(step, 200)
        if step % 500 == 0:
            print(f"step {step} of {lesson.steps}: loss {recent:.4f}", flush=True)
    network.eval()
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the folder of labelled photos")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    invented = examples.invented(options.seed, BATCHES_OF_SHEETS)
    photographed = examples.photographed(options.photos, options.seed)
    for name, lesson in LESSONS.items():
        print(f"{name}: {len(invented[name].truths)} invented, {len(photographed[name].truths)} photographed")
        network = train(lesson, invented[name], photographed[name], options.seed)
        network.save(sources.ROOT / f"crates/photo/weights/{name}.bin")


if __name__ == "__main__":
    main()
