"""Trains the network. `cargo xtask train` sets up its tools and data, and calls this."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from network import CLASSES, INPUT, make_network, normalised, save
from photos import photo_samples
from samples import NO_CELL, SAMPLE, TURNED, Samples, draw_samples
from sheet import UNKNOWN

DRAWN_CELLS = 640_000
BATCH = 256
STEPS = 26_000
# Photos join once the network can tell which way up they are, and then take this much of a batch.
FIRST_STEP_WITH_PHOTOS = 2_000
PHOTOS_IN_A_BATCH = 24
TURNED_IN_A_BATCH = 7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("fonts", "pictures", "straightened", "weights"):
        parser.add_argument(name, type=Path)
    paths = parser.parse_args()
    train(draw_samples(paths.fonts, DRAWN_CELLS), paths.pictures, paths.straightened, paths.weights)


def train(drawn: Samples, pictures: Path, straightened: Path, weights: Path) -> None:
    torch.manual_seed(0)
    random, photos, losses = np.random.default_rng(0), drawn, []
    network = make_network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, STEPS, pct_start=0.08, final_div_factor=100)
    for step in range(1, STEPS + 1):
        if step == FIRST_STEP_WITH_PHOTOS:
            photos = photo_samples(pictures, straightened, network.eval())
            network.train()
        parts = [pick(drawn, BATCH - PHOTOS_IN_A_BATCH, random), pick(photos, PHOTOS_IN_A_BATCH, random)]
        cells, labels = (torch.from_numpy(np.concatenate(both)) for both in zip(*parts, strict=True))
        cells = turn_some(cells[:, None].float(), labels)
        with torch.autocast("cpu", torch.bfloat16):
            outputs = network(normalised(moved(cells)).contiguous(memory_format=torch.channels_last))
        error = loss(outputs.float(), labels)
        optimiser.zero_grad()
        error.backward()
        optimiser.step()
        schedule.step()
        losses.append(error.item())
        if step % 500 == 0:
            print(f"step {step} of {STEPS}: loss {np.mean(losses[-500:]):.4f}", flush=True)
    save(network, weights)


def pick(samples: Samples, count: int, random: np.random.Generator) -> Samples:
    chosen = random.integers(len(samples[0]), size=count)
    return samples[0][chosen], samples[1][chosen]


def turn_some(cells: Tensor, labels: Tensor) -> Tensor:
    """Turns a few of the cells by each number of quarters, and relabels their digits."""
    for quarters in (1, 2, 3):
        part = slice((quarters - 1) * TURNED_IN_A_BATCH, quarters * TURNED_IN_A_BATCH)
        cells[part] = cells[part].rot90(-quarters, (2, 3)).clone()
        classes = labels[part, 0]
        classes[(classes > 0) & (classes < NO_CELL)] = TURNED + quarters - 1
    return cells


def moved(cells: Tensor) -> Tensor:
    """Cuts out the network's input, as a mesh that is a little off would."""
    count = len(cells)
    change = torch.randn(count, 2, 3) * torch.tensor([0.03, 0.03, 0.045])
    places = functional.affine_grid(torch.eye(2, 3) * INPUT / SAMPLE + change, [count, 1, INPUT, INPUT], False)
    return functional.grid_sample(cells, places, padding_mode="border", align_corners=False)


def loss(outputs: Tensor, labels: Tensor) -> Tensor:
    classes, is_handwritten, weight, is_caged, height = labels.unbind(1)
    written, heavy, caged, tall = outputs[:, CLASSES:].unbind(1)
    yes_or_no = functional.binary_cross_entropy_with_logits
    errors = (
        functional.cross_entropy(outputs[:, :CLASSES], classes.long(), reduction="none")
        + 0.5 * (is_handwritten != UNKNOWN) * yes_or_no(written, is_handwritten.clamp(min=0), reduction="none")
        + 0.4 * (weight != UNKNOWN) * functional.smooth_l1_loss(heavy, 10 * weight, reduction="none", beta=0.2)
        + 0.2 * (height != UNKNOWN) * functional.smooth_l1_loss(tall, 5 * height, reduction="none", beta=0.2)
        + 0.2 * (is_caged != UNKNOWN) * yes_or_no(caged, is_caged.clamp(min=0), reduction="none")
    )
    return errors.mean()


if __name__ == "__main__":
    main()
