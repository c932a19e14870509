"""Cuts drawn sheets and straightened pictures into the cells that the network learns from."""

from multiprocessing import Pool
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphs import Fonts, Mask, load_fonts
from paper import draw_paper
from screen import draw_screen
from sheet import CELL, CELLS, MARGIN, SIDE, UNKNOWN, Label, Sheet

Pixels = NDArray[np.uint8]
# Cells, and for each the fields of its `Label`.
Samples = tuple[Pixels, NDArray[np.float32]]

# A sample shows a cell at half size, with a quarter of a cell around it.
PITCH = CELL // 2
SAMPLE = PITCH * 3 // 2

# The classes after the blank and the nine digits: a digit after one, two or three quarter turns
# clockwise, and something that is no cell.
TURNED = 10
NO_CELL = 13

SHEETS_IN_A_BATCH = 500


def draw_samples(packages: Path, count: int) -> Samples:
    fonts = load_fonts(packages, "print"), load_fonts(packages, "hand")
    with Pool() as pool:
        seeds = range(count // CELLS**2 // SHEETS_IN_A_BATCH)
        return joined(pool.starmap(draw_batch, [(*fonts, seed) for seed in seeds]))


def joined(parts: list[Samples]) -> Samples:
    return np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])


def draw_batch(printed: Fonts, written: Fonts, seed: int) -> Samples:
    cv2.setNumThreads(0)
    random, parts = Random(seed), []
    for _ in range(SHEETS_IN_A_BATCH):
        is_paper = random.random() < 0.64
        sheet = (draw_paper if is_paper else draw_screen)(printed, written, random)
        if random.random() < 0.03:
            spoil(sheet)
        is_photo = is_paper or random.random() < 0.12
        pixels = photograph(sheet.pixels, random) if is_photo else capture(sheet.pixels, random)
        if random.random() < (0.02 if is_paper else 0.45):
            pixels = 255 - pixels
        parts.append(cut(pixels, MARGIN, [label for row in sheet.labels for label in row]))
    return joined(parts)


def cut(picture: Pixels, margin: int, labels: list[Label]) -> Samples:
    """The cells of a square grid, row by row."""
    half, side = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), round(len(labels) ** 0.5)
    starts = [margin // 2 - PITCH // 4 + place * PITCH for place in range(side)]
    cells = [half[top : top + SAMPLE, left : left + SAMPLE] for top in starts for left in starts]
    fields = [(it.digit, it.is_handwritten, it.weight, it.is_caged, it.height) for it in labels]
    return np.array(cells, np.uint8), np.array(fields, np.float32)


def spoil(sheet: Sheet) -> None:
    """Shows the sheet as a grid that was found wrongly would: at another scale, or out of step."""
    random = sheet.random
    scale = random.choice([1 / 3, 1 / 2, 1, 1])
    shift = [CELL * random.uniform(0.35, 0.65), CELL * random.random()]
    random.shuffle(shift)
    move = np.array([[scale, 0, shift[0]], [0, scale, shift[1]]])
    moved = cv2.warpAffine(cv2.blur(sheet.pixels, (2, 2)), move, (SIDE, SIDE), borderMode=cv2.BORDER_WRAP)
    sheet.pixels = np.asarray(moved, np.float32)
    sheet.labels = [[Label(NO_CELL, is_caged=UNKNOWN)] * CELLS] * CELLS


def photograph(pixels: Mask, random: Random) -> Pixels:
    noise = np.random.default_rng(random.getrandbits(32))
    side = round(SIDE * random.uniform(0.35, 1))
    light = cv2.resize(noise.uniform(random.uniform(0.6, 1), 1, (3, 3)).astype(np.float32), (SIDE, SIDE))
    blur = 0.4 + random.random() ** 2.5 * 3.2
    seen = cv2.GaussianBlur(pixels * light, (0, 0), blur, sigmaY=blur * random.uniform(0.7, 1.2))
    if random.random() < 0.12:
        shake = cv2.line(np.zeros((9, 9), np.float32), (4, 4), (random.randrange(9), random.randrange(9)), (1,))
        seen = cv2.filter2D(seen, -1, shake / shake.sum())
    seen = cv2.resize(seen, (side, side), interpolation=cv2.INTER_AREA)
    black = random.uniform(0, 70)
    contrast = random.uniform(60, 250 - black)
    grain = cv2.GaussianBlur(noise.standard_normal((side, side), np.float32), (0, 0), random.uniform(0.3, 1.2))
    seen = black + contrast * (seen + grain * random.uniform(0, 0.06) / max(1, blur / 1.5))
    if random.random() < 0.35:
        seen = seen + random.uniform(0.3, 1.5) * (seen - cv2.GaussianBlur(seen, (0, 0), 1.5))
    return saved(np.clip(seen, 0, 255).astype(np.uint8), random.randint(35, 95))


def capture(pixels: Mask, random: Random) -> Pixels:
    side = round(SIDE * random.choice([1, random.uniform(0.3, 1)]))
    seen = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA) * random.uniform(120, 235)
    return saved(np.clip(seen, 0, 255).astype(np.uint8), random.choice([100, 100, random.randint(40, 90)]))


def saved(pixels: Pixels, quality: int) -> Pixels:
    """The sheet after being saved as a JPEG, at its own size again."""
    read = cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], cv2.IMREAD_GRAYSCALE)
    assert read is not None
    return np.asarray(cv2.resize(read, (SIDE, SIDE)), np.uint8)
