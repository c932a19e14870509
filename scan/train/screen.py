"""Draws part of a board as apps show it. Dark themes come from inverting these."""

from random import Random

import numpy as np

from glyphs import Face, Fonts
from sheet import CELLS, Label, Sheet


def draw_screen(printed: Fonts, written: Fonts, random: Random) -> Sheet:
    font, ground = random.choice(printed), random.choice([1, 1, random.uniform(0.7, 1)])
    entry_font = random.choice(written) if random.random() < 0.06 else font
    faces = random.choice(font), random.choice(entry_font)
    inks = random.uniform(0, 0.3), random.uniform(0, ground - 0.28)
    height, lift = random.uniform(0.21, 0.76), random.gauss(0, 0.04)
    tints = [ground, ground, min(1, ground + random.uniform(-0.2, 0.2)), ground - random.uniform(0.04, 0.22)]
    is_tiled = random.random() < 0.22
    sheet = Sheet(ground + random.uniform(-0.5, 0.2) if is_tiled else ground, random)
    side = random.uniform(0.82, 0.97) if is_tiled else 1
    radius = random.choice([0, 0.08, 0.18, side / 2]) if is_tiled else 0
    grounds = {(x, y): random.choice(tints) for x in range(-1, CELLS + 1) for y in range(-1, CELLS + 1)}
    for (x, y), shade in grounds.items():
        sheet.tile(x + 0.5, y + 0.5, side, radius, shade)
    line = random.uniform(0, ground - 0.15) if random.random() < 0.85 else 1.15
    thin = 0 if is_tiled or random.random() < 0.04 else random.uniform(0.01, 0.045)
    sheet.rule((thin, random.uniform(line, ground - 0.05)), (random.choice([0.02, 0.04, 0.06, 0.09, 0.14]), line))
    if random.random() < 0.06:
        # Lines that stop short of their crossings.
        for (x, y), shade in grounds.items():
            sheet.tile(x, y, 0.3, 0, shade)
    sheet.end_grid(faces[0], random.choice([-0.03, 0.03]), random.choice([ground, random.random()]), inks[0])
    if random.random() < 0.1:
        sheet.cage(faces[0], random.uniform(0, 0.5))
    notes, disc = Notes(faces[1], height, random), random.choice([0, 0, 0, 0.8, 0.9])
    for x, y in np.ndindex(CELLS, CELLS):
        kind, shade = random.randrange(2), grounds[x, y]
        ink = min(inks[kind], shade - 0.2)
        if random.random() < 0.1:
            ink = select(sheet, x, y, disc or side, disc / 2 or radius, ink, shade)
        elif disc and kind == 0:
            sheet.tile(x + 0.5, y + 0.5, disc, disc / 2, max(tints[3], ink + 0.2))
        if (choice := random.random()) < 0.55:
            digit, label = random.randint(1, 9), sheet.labels[y][x]
            sheet.text(faces[kind], [digit], x + 0.5, y + 0.5 + lift, height * (1 - kind * random.random() / 12), ink)
            is_handwritten = int(kind == 1 and entry_font is not font)
            sheet.labels[y][x] = Label(digit, is_handwritten, faces[kind].weight, label.is_caged, height)
            if random.random() < 0.04:
                mark_mistake(sheet, x, y, height, ink)
        elif choice < 0.85:
            notes.draw(sheet, x, y, random.uniform(ink, max(ink, shade - 0.2)) if ink < 1 else ink)
    return sheet


def select(sheet: Sheet, x: int, y: int, side: float, radius: float, ink: float, ground: float) -> float:
    """Marks a cell with a frame or a strong colour, and returns the ink that shows on it."""
    random = sheet.random
    shade = random.uniform(0.1, 0.75)
    sheet.tile(x + 0.5, y + 0.5, side, radius, shade)
    if random.random() < 0.35:
        frame = random.uniform(0.03, 0.1)
        sheet.tile(x + 0.5, y + 0.5, side - 2 * frame, max(0, radius - frame), ground)
        return ink
    return 1 if shade < ink + 0.2 or random.random() < 0.3 else ink


def mark_mistake(sheet: Sheet, x: int, y: int, height: float, ink: float) -> None:
    below = y + min(0.92, 0.6 + height / 2)
    match sheet.random.randrange(3):
        case 0:
            sheet.line((x + 0.25, below), (x + 0.75, below), 3, ink)
        case 1:
            sheet.line((x, y + 1), (x + 1, y), 1, ink)
        case _:
            sheet.tile(x + 0.83, y + 0.83, 0.2, 0.1, ink)


class Notes:
    """One app's way of showing pencil marks."""

    def __init__(self, face: Face, digit_height: float, random: Random) -> None:
        self.face, self.random = face, random
        self.height = random.uniform(0.12, min(0.28, max(0.19, digit_height * 0.62)))
        self.pitch = random.uniform(max(0.22, self.height + 0.03), 0.33)
        self.layout = random.choice(["keypad"] * 4 + ["middle", "corners", "top"])

    def draw(self, sheet: Sheet, x: int, y: int, ink: float) -> None:
        random = self.random
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9])))
        # A lone mark in the middle is labelled as a digit. Only the whole grid shows that it is too small.
        if (self.layout == "middle" and len(digits) == 1) or (self.layout == "keypad" and digits == [5]):
            sheet.labels[y][x] = Label(digits[0], is_caged=sheet.labels[y][x].is_caged, height=self.height)
        if self.layout in ("middle", "top"):
            height = min(self.height, 1.1 / len(digits))
            sheet.text(self.face, digits, x + 0.5, y + (0.5 if self.layout == "middle" else 0.2), height, ink)
            return
        for order, digit in enumerate(digits):
            place = digit - 1 if self.layout == "keypad" else [0, 2, 6, 8, 1, 7, 3, 5, 4][order]
            across, down = x + 0.5 + (place % 3 - 1) * self.pitch, y + 0.5 + (place // 3 - 1) * self.pitch
            is_lit = random.random() < 0.04
            if is_lit:
                sheet.tile(across, down, self.pitch, random.choice([0, self.pitch / 2]), random.uniform(0.2, 0.6))
            sheet.text(self.face, [digit], across, down, self.height, 1 if is_lit else ink)
