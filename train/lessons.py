"""What each network is to learn: its shape, what its outputs mean, and how its patches may vary."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from design import SYMBOLS, TENS
from examples import PATCHES
from network import Network, Shape

# Keeps the odds honest, since the reader's doubts rest on them.
SMOOTHING = 0.004
# Of each step's cells.
TURNED = 18


@dataclass(frozen=True)
class Lesson:
    shape: Shape
    steps: int
    # How many of each step's patches are photographed ones.
    photographed: int
    # Given the patches and their truths.
    loss: Callable[[Network, Tensor, Tensor], Tensor]


def jostled(patches: Tensor, slant: float = 0.045) -> Tensor:
    """As if the grid had been found a little otherwise, in other light."""
    count = len(patches)
    spread = torch.tensor([[0.05, slant, 0.06], [slant, 0.05, 0.06]])
    transforms = torch.eye(2, 3) + torch.randn(count, 2, 3) * spread * torch.rand(count, 1, 1) * 1.4
    places = functional.affine_grid(transforms, list(patches.shape), align_corners=False)
    moved = functional.grid_sample(patches, places, padding_mode="border", align_corners=False)
    # Resampling blurs, and the reader's patches are not resampled.
    moved = torch.where(torch.rand(count, 1, 1, 1) < 0.2, patches, moved)
    lit = moved * torch.empty(count, 1, 1, 1).uniform_(0.85, 1.15)
    return lit.contiguous(memory_format=torch.channels_last)


def yes_or_no(scores: Tensor, truths: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(scores, truths.float().clamp(SMOOTHING / 4, 1 - SMOOTHING / 4))


def one_of(scores: Tensor, truths: Tensor) -> Tensor:
    return functional.cross_entropy(scores, truths, label_smoothing=SMOOTHING)


def cell_loss(network: Network, patches: Tensor, truths: Tensor) -> Tensor:
    """The symbol; whether by hand; the quarter turns anticlockwise; a marking, a falling and a rising diagonal."""
    patches = jostled(patches)
    turns = torch.zeros_like(truths[:, 0])
    for index in range(TURNED):
        turns[index] = 1 + index % 3
        patches[index] = patches[index].rot90(1 + index % 3, (1, 2)).clone()
    symbols, hand, turned, crossed = network(patches).split([len(SYMBOLS), 1, 4, 3], 1)
    is_upright, is_filled = turns == 0, truths[:, 0] > 0
    is_styled = is_upright & is_filled
    hand_truth = truths[is_styled, 1].float().clamp(SMOOTHING, 1 - SMOOTHING)
    blank_chances = symbols.softmax(1)[:, 0]
    return (
        one_of(symbols[is_upright], truths[is_upright, 0])
        + functional.binary_cross_entropy_with_logits(hand[is_styled, 0], hand_truth)
        # A turned 6 is a 9, so of a turned cell's symbol it need only know whether there is one.
        + 0.1 * functional.binary_cross_entropy(blank_chances[~is_upright], (~is_filled[~is_upright]).float())
        + 0.5 * functional.cross_entropy(turned[is_filled], turns[is_filled])
        + yes_or_no(crossed[is_upright], truths[is_upright, 2:])
    )


def sum_loss(network: Network, patches: Tensor, truths: Tensor) -> Tensor:
    """Whether there is a sum, its tens and its units."""
    there, tens, units = network(jostled(patches, slant=0.03)).split([1, TENS, 10], 1)
    has_sum = truths[:, 0] > 0
    figures = one_of(tens[has_sum], truths[has_sum, 1]) + one_of(units[has_sum], truths[has_sum, 2])
    return yes_or_no(there[:, 0], has_sum) + figures


def border_loss(network: Network, patches: Tensor, truths: Tensor) -> Tensor:
    """A wall, a cage's outline and a marking, none of which depends on a direction or a hue."""
    flips = [axis for axis in (2, 3) if torch.rand(1) < 0.5]
    patches = patches[:, [*torch.randperm(3).tolist(), 3]].flip(flips)
    return 3 * yes_or_no(network(jostled(patches, slant=0.02)), truths)


CELLS = Shape(*PATCHES["cells"], [(16, True), (32, True), (48, False), (64, True)], 96, len(SYMBOLS) + 8)
SUMS = Shape(*PATCHES["sums"], [(16, True), (32, True), (48, True)], 64, 1 + TENS + 10)
BORDERS = Shape(*PATCHES["borders"], [(16, True), (16, True), (32, True)], 48, 3)
LESSONS = {
    "cells": Lesson(CELLS, 26_000, 18, cell_loss),
    "sums": Lesson(SUMS, 12_000, 6, sum_loss),
    "borders": Lesson(BORDERS, 10_000, 12, border_loss),
}
