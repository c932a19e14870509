"""The network that reads one cell, and the file that `scan/src/network.rs` reads it from."""

import struct
from pathlib import Path

import torch
from torch import Tensor, nn

from samples import NO_CELL

# The pixels along the network's input: a cell, and an eighth of a cell around it.
INPUT = 40
# After the classes come whether the digit is handwritten, its weight, whether the cell is caged, and the digit's height.
CLASSES = NO_CELL + 1
OUTPUTS = CLASSES + 4

# The outputs, kernel side, stride and padding of each convolution but the last.
LAYERS = [(24, 5, 2, 2), (48, 3, 2, 1), (48, 3, 1, 1), (80, 3, 2, 1), (64, 3, 1, 0), (96, 3, 1, 0)]

FILE_MARK = b"nonet-cells-1\n"
# Weights go from minus this to this. Seven bits read as well as eight, and pack smaller.
LARGEST_WEIGHT = 63


def make_network() -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for outputs, side, stride, padding in LAYERS:
        layers += [
            nn.Conv2d(inputs, outputs, side, stride, padding, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(True),
        ]
        inputs = outputs
    return nn.Sequential(*layers, nn.Conv2d(inputs, OUTPUTS, 1), nn.Flatten())


def normalised(cells: Tensor) -> Tensor:
    """Takes away each cell's brightness and contrast, but leaves a flat one flat."""
    spread, mean = torch.std_mean(cells, dim=(1, 2, 3), keepdim=True, correction=0)
    return (cells - mean) / (spread + 3)


def save(network: nn.Sequential, file: Path) -> None:
    """Writes each convolution's shape, scales, biases and weights, with its normalisation folded in."""
    layers = list(network.eval())
    convolutions = [nn.utils.fuse_conv_bn_eval(layers[at], layers[at + 1]) for at in range(0, 3 * len(LAYERS), 3)]
    parts = [FILE_MARK]
    for layer in [*convolutions, layers[-2]]:
        weights, biases = layer.weight.detach(), layer.bias.detach()
        scales = weights.abs().amax(dim=(1, 2, 3)).clamp(min=1e-12) / LARGEST_WEIGHT
        steps = (weights.permute(2, 3, 1, 0) / scales).round().to(torch.int8)
        shape = layer.in_channels, layer.out_channels, layer.kernel_size[0], layer.stride[0], layer.padding[0]
        parts += [struct.pack("5B", *shape), *(it.contiguous().numpy().tobytes() for it in (scales, biases, steps))]
    file.write_bytes(b"".join(parts))
