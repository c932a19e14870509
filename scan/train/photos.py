"""The cells of the outside photos that may be trained on."""

import csv
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import nn

from network import CLASSES, INPUT, normalised
from samples import SAMPLE, TURNED, Samples, cut, joined
from sheet import CELL, UNKNOWN, Label

# A grid in which the network agrees with fewer labels than this was found wrongly.
MIN_AGREEMENT = 70
# Handwriting is scarce, so each of its digits is taken this many times.
HANDWRITTEN_COPIES = 3


def photo_samples(pictures: Path, straightened: Path, network: nn.Module) -> Samples:
    """The labels do not say which way up a grid is, so the network, as trained so far, chooses."""
    trained_on = (Path(__file__).parent / "photos.txt").read_text().split()
    with (pictures / "expected.tsv").open() as table:
        rows = [row for row in csv.reader(table, delimiter="\t") if row[0] in trained_on]
    parts = []
    for name, line, _, kind in rows:
        file = straightened / Path(name).with_suffix(".png").name
        if not file.exists():
            continue
        grey = np.asarray(Image.open(file).convert("L", (0.3125, 0.5, 0.1875, 0)))
        digits = [int(symbol) for symbol in line.replace(".", "0")]
        labels = [Label(digit, 0 if digit and kind == "photo" else UNKNOWN) for digit in digits]
        turns = [cut(np.ascontiguousarray(np.rot90(grey, turn)), CELL // 4, labels) for turn in range(4)]
        agreements = [agreement(samples, network) for samples in turns]
        if max(agreements) < MIN_AGREEMENT:
            print(f"left out {name}: {max(agreements)} cells agree")
            continue
        parts += [turns[int(np.argmax(agreements))]] * (1 if kind == "photo" else HANDWRITTEN_COPIES)
    return joined(parts)


@torch.no_grad()
def agreement(samples: Samples, network: nn.Module) -> int:
    cells, labels = samples
    edge = (SAMPLE - INPUT) // 2
    outputs = network(normalised(torch.from_numpy(cells[:, None, edge:-edge, edge:-edge]).float()))
    return int((outputs[:, :CLASSES].argmax(1).clamp(max=TURNED).numpy() == labels[:, 0]).sum())
