"""The networks, and their files. crates/photo/src/network.rs runs the same layers."""

import struct
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

# As multiples of these, weights do as well and gzip packs them far better.
CONVOLUTION_STEP, HIDDEN_STEP = 2, 8


@dataclass(frozen=True)
class Shape:
    side: int
    channels: int
    # Each 3×3 convolution's channels, and whether a 2×2 maximum follows it.
    convolutions: list[tuple[int, bool]]
    hidden: int
    outputs: int


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        inputs, side = shape.channels, shape.side
        for outputs, is_pooled in shape.convolutions:
            layers += [nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs)]
            layers += [nn.MaxPool2d(2), nn.ReLU()] if is_pooled else [nn.ReLU()]
            inputs, side = outputs, side // 2 if is_pooled else side
        self.convolutions = nn.Sequential(*layers)
        self.dropout = nn.Dropout(0.15)
        self.hidden = nn.Linear(inputs * side**2, shape.hidden)
        self.output = nn.Linear(shape.hidden, shape.outputs)

    def forward(self, patches: Tensor) -> Tensor:
        features = self.convolutions(patches).permute(0, 2, 3, 1).flatten(1)
        scores: Tensor = self.output(self.hidden(self.dropout(features)).relu())
        return scores

    def save(self, path: Path) -> None:
        """Writes each layer as a scale and a bias for each output, and then a byte for each weight, by input."""
        convolutions = [layer for layer in self.convolutions if isinstance(layer, nn.Conv2d)]
        norms = [layer for layer in self.convolutions if isinstance(layer, nn.BatchNorm2d)]
        fused = [nn.utils.fuse_conv_bn_eval(*pair) for pair in zip(convolutions, norms, strict=True)]
        layers = [(layer.weight.permute(0, 2, 3, 1).flatten(1), layer.bias, CONVOLUTION_STEP) for layer in fused]
        layers += [(self.hidden.weight, self.hidden.bias, HIDDEN_STEP), (self.output.weight, self.output.bias, 1)]
        with path.open("wb") as file:
            for weights, biases, step in layers:
                assert biases is not None
                scales = weights.abs().amax(1).clamp(min=1e-9) / 127
                for scale, bias in zip(scales.tolist(), biases.tolist(), strict=True):
                    file.write(struct.pack("<ff", scale, bias))
                whole = (weights / scales[:, None]).round()
                coarse = ((whole / step).round() * step).clamp(-127, 127)
                file.write(coarse.to(torch.int8).T.contiguous().numpy().tobytes())
