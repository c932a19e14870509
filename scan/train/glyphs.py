"""The shapes of digits: from fonts, and from pen strokes."""

import csv
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from strokes import STROKES

# Ink from 0 to 1.
Mask = NDArray[np.float32]

# The height of a glyph's mask, in pixels.
HEIGHT = 56


@dataclass(frozen=True)
class Face:
    """One weight and slant of a font."""

    digits: list[Mask]
    # The width of its strokes, as a share of a digit's height.
    weight: float


# The faces of each font.
Fonts = list[list[Face]]


def load_fonts(packages: Path, kind: str) -> Fonts:
    """The fonts of a kind in `fonts.tsv`, from their Fontsource packages."""
    with (Path(__file__).parent / "fonts.tsv").open() as table:
        names = [row["font"] for row in csv.DictReader(table, delimiter="\t") if row["kind"] == kind]
    weights, slants = ("300", "400", "500", "700", "900"), ("normal", "italic")
    styles = [(weight, "normal") for weight in weights] + [("400", slant) for slant in slants]
    files = [[packages / n / "files" / f"{n}-latin-{w}-{s}.woff" for w, s in styles] for n in names]
    return [[load_face(file) for file in font if file.exists()] for font in files]


def load_face(file: Path) -> Face:
    font = ImageFont.truetype(file, 160)
    inks = []
    for digit in "0123456789":
        picture = Image.new("L", (400, 400))
        ImageDraw.Draw(picture).text((100, 60), digit, fill=255, font=font)
        inks.append(as_mask(np.asarray(picture.crop(picture.getbbox()))))
    # One scale for all keeps the short digits of old-style fonts short.
    scale = HEIGHT / float(np.percentile([ink.shape[0] for ink in inks], 70))
    digits = [resized(ink, scale, scale) for ink in inks]
    edges = sum(float(np.hypot(*np.gradient(np.pad(ink, 2))).sum()) for ink in digits)
    return Face(digits, 2 * sum(float(ink.sum()) for ink in digits) / edges / HEIGHT)


def as_mask(ink: NDArray[np.uint8]) -> Mask:
    return (ink / 255).astype(np.float32)


def resized(mask: Mask, across: float, down: float) -> Mask:
    size = max(1, round(mask.shape[1] * across)), max(1, round(mask.shape[0] * down))
    return np.asarray(cv2.resize(mask, size, interpolation=cv2.INTER_AREA), np.float32)


def bent(mask: Mask, amount: float, knots: int, random: Random) -> Mask:
    """Moves each part by about `amount` pixels, smoothly between a few knots on each axis."""
    height, width = mask.shape
    places = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    moves = np.array([random.gauss(0, amount) for _ in range(2 * knots**2)], np.float32)
    xs, ys = (
        place + cv2.resize(move, (width, height), interpolation=cv2.INTER_CUBIC)
        for place, move in zip(places, moves.reshape(2, knots, knots), strict=True)
    )
    return np.asarray(cv2.remap(mask, xs, ys, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE), np.float32)


class Hand:
    """One writer, with a pen, a slant and a degree of care."""

    def __init__(self, fonts: Fonts, random: Random) -> None:
        self.fonts, self.random = fonts, random
        self.slant = random.gauss(0.1, 0.13)
        self.pen = random.uniform(0.025, 0.095)
        self.shake = random.uniform(0.015, 0.05)
        self.width = random.uniform(0.45, 0.85)

    def write(self, digit: int, height: float, cell: int) -> Mask:
        """A digit of this height in pixels. The pen keeps its width however small it writes."""
        random = self.random
        if random.random() < 0.3:
            shape = random.choice(self.fonts)[0].digits[digit]
            scale = height / shape.shape[0]
            ink = np.pad(resized(shape, scale * random.uniform(0.75, 1.15), scale), round(height / 4))
            turn = cv2.getRotationMatrix2D((ink.shape[1] / 2, ink.shape[0] / 2), random.gauss(0, 6), 1)
            ink = bent(np.asarray(cv2.warpAffine(ink, turn, ink.shape[::-1])), height / 32, 4, random)
        else:
            ink = self.draw(random.choice(STROKES[digit]), height, max(1, round(self.pen * cell)))
        pressure = np.array([random.uniform(0.55, 1.1) for _ in range(9)], np.float32).reshape(3, 3)
        return np.minimum(ink * cv2.resize(pressure, ink.shape[::-1]), 1).astype(np.float32)

    def draw(self, strokes: str, height: float, pen: int) -> Mask:
        random, side = self.random, round(height * 1.7) + 2 * pen
        canvas = np.zeros((side, side), np.uint8)
        width = self.width * random.uniform(0.85, 1.2)
        slant, tilt = self.slant + random.gauss(0, 0.07), random.gauss(-0.05, 0.1)
        shape = np.array([[width, tilt * width], [-slant, 1]]) * height
        waist = random.uniform(-0.25, 0.25)
        for stroke in strokes.split("|"):
            offset = np.array([random.gauss(0, self.shake), random.gauss(0, self.shake / 2)])
            points = np.array([[int(p[0]), int(p[1])] for p in stroke.replace("!", "").split()]) / 9
            points += offset + [[random.gauss(0, self.shake), random.gauss(0, self.shake / 1.6)] for _ in points]
            points[:, 1] += waist * points[:, 1] * (1 - points[:, 1])
            # A corner is a point taken three times, which the rounding cannot cut.
            points = np.repeat(points, [3 if "!" in p else 1 for p in stroke.split()], axis=0)
            line = (rounded(points) - 0.5) @ shape + side / 2
            cv2.polylines(canvas, [(line * 16).astype(np.int32)], False, (255,), pen, cv2.LINE_AA, 4)
        return as_mask(canvas)


def rounded(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Cuts the corners of a line until it is smooth, and keeps its ends."""
    for _ in range(3):
        cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1)
        points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return points
