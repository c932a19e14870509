"""A square of a few cells to draw on, and what is known about each."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from glyphs import HEIGHT, Face, Mask, resized

# Pixels in a cell's side, as in the straightened pictures of `nonet-scan`.
CELL = 64
# Cells in a sheet's side, and the pixels around them.
CELLS = 4
MARGIN = 32
SIDE = CELLS * CELL + 2 * MARGIN

# Stands for a label that says nothing, and is left out of the loss.
UNKNOWN = -1


@dataclass
class Label:
    digit: int = 0
    is_handwritten: float = UNKNOWN
    weight: float = UNKNOWN
    is_caged: float = 0
    # The digit's height, as a share of a cell.
    height: float = UNKNOWN


def at(place: float) -> int:
    """The pixel at so many cells from the first line."""
    return round(MARGIN + place * CELL)


class Sheet:
    """Shades go from 0, black, to 1. Places are in cells."""

    def __init__(self, shade: float, random: Random) -> None:
        self.pixels: Mask = np.full((SIDE, SIDE), shade, np.float32)
        self.labels = [[Label() for _ in range(CELLS)] for _ in range(CELLS)]
        self.random = random

    def stamp(self, mask: Mask, x: float, y: float, shade: float, strength: float = 1) -> None:
        """Paints through a mask whose middle is at a place."""
        top, left = at(y) - mask.shape[0] // 2, at(x) - mask.shape[1] // 2
        mask = mask[max(0, -top) : max(0, SIDE - top), max(0, -left) : max(0, SIDE - left)]
        top, left = max(0, top), max(0, left)
        part = self.pixels[top : top + mask.shape[0], left : left + mask.shape[1]]
        part += (shade - part) * mask * strength

    def fill(self, left: float, top: float, right: float, bottom: float, shade: float) -> None:
        rows, columns = (slice(max(0, at(a)), max(0, at(a) + 1, at(b))) for a, b in [(top, bottom), (left, right)])
        self.pixels[rows, columns] = shade

    def tile(self, x: float, y: float, side: float, radius: float, shade: float) -> None:
        """A square with round corners, or a disc."""
        across = np.abs(np.arange(CELL + 8, dtype=np.float32) - CELL / 2 - 3.5)
        beyond = np.maximum(across - (side / 2 - radius) * CELL, 0)
        self.stamp(np.clip(radius * CELL + 1 - np.hypot(beyond[:, None], beyond), 0, 1), x, y, shade)

    def line(self, start: tuple[float, float], end: tuple[float, float], width: int, shade: float) -> None:
        cv2.line(self.pixels, (at(start[0]), at(start[1])), (at(end[0]), at(end[1])), (shade,), width)

    def text(self, face: Face, digits: list[int], x: float, y: float, height: float, shade: float) -> None:
        scale = height * CELL / HEIGHT
        for place, digit in enumerate(digits):
            offset = (place - (len(digits) - 1) / 2) * height * 0.78
            self.stamp(resized(face.digits[digit], scale, scale), x + offset, y, shade)

    def rule(self, thin: tuple[float, float], thick: tuple[float, float]) -> None:
        """The grid's lines, each kind with its width and shade."""
        first_box_line = self.random.randrange(3), self.random.randrange(3)
        for is_thick, (width, shade) in enumerate([thin, thick]):
            for place in range(CELLS + 1 if width else 0):
                near, far = place - width / 2, place + width / 2
                if (place % 3 == first_box_line[0]) == is_thick:
                    self.fill(near, -1, far, CELLS + 1, shade)
                if (place % 3 == first_box_line[1]) == is_thick:
                    self.fill(-1, near, CELLS + 1, far, shade)

    def end_grid(self, face: Face, gap: float, shade: float, ink: float) -> None:
        """Makes some of the sheet's sides the edge of the grid, with other things beyond."""
        for is_far in (False, True):
            near, far = (CELLS + gap, CELLS + 1) if is_far else (-1, -gap)
            if self.random.random() < 0.5:
                self.fill(near, -1, far, CELLS + 1, shade)
            if self.random.random() < 0.5:
                self.fill(-1, near, CELLS + 1, far, shade)
                if self.random.random() < 0.4:
                    words = self.random.choices(range(10), k=12)
                    self.text(face, words, CELLS / 2, CELLS + 0.3 if is_far else -0.3, 0.3, ink)

    def cage(self, face: Face, shade: float) -> None:
        """Draws a killer's cages, with their totals."""
        random = self.random
        cages = {(x, y): (x, y) for y in range(-1, CELLS + 1) for x in range(-1, CELLS + 1)}
        for x, y in cages:
            cages[x, y] = cages.get(random.choice([(x - 1, y), (x, y - 1), (x, y)]), (x, y))
        inset, width = random.uniform(0.06, 0.14), random.choice([1, 1, 2])
        period = random.choice([0, 0.08, 0.1, 0.13, 0.16, 0.2])
        for (x, y), cage in cages.items():
            has = {(dx, dy): cages.get((x + dx, y + dy)) == cage for dx, dy in [(-1, 0), (1, 0), (0, -1), (0, 1)]}
            for dx, dy in (step for step, is_joined in has.items() if not is_joined):
                before, after = has[-abs(dy), -abs(dx)], has[abs(dy), abs(dx)]
                start, end = (0 if before else inset), (1 if after else 1 - inset)
                side = 0.5 + (dx + dy) * (0.5 - inset)
                for along in np.arange(start, end, period or 1):
                    ends = along, min(end, along + (period / 2 or 1))
                    first, last = ((x + side, y + e) if dx else (x + e, y + side) for e in ends)
                    self.line(first, last, width, shade)
            if cage == (x, y):
                total = [int(numeral) for numeral in str(random.randint(3, 30))]
                self.text(face, total, x + 0.15 + 0.06 * len(total), y + 0.2, random.uniform(0.14, 0.22), shade)
        for row in self.labels:
            for label in row:
                label.is_caged = 1
