"""Draws part of a printed puzzle that someone may have written in."""

from random import Random

import cv2
import numpy as np

from glyphs import HEIGHT, Face, Fonts, Hand, bent, resized
from sheet import CELL, CELLS, UNKNOWN, Label, Sheet


def draw_paper(printed: Fonts, written: Fonts, random: Random) -> Sheet:
    sheet, face = Sheet(1, random), random.choice(random.choice(printed))
    ink, pencil = random.uniform(0, 0.5), random.uniform(0.05, 0.68)
    hand, is_written_in = Hand(written, random), random.random() < 0.68
    height, width = random.uniform(0.35, 0.78), random.uniform(0.85, 1.12)
    lift, hand_height = random.gauss(0, 0.035), random.uniform(0.45, 0.82)
    if random.random() < 0.3:
        tint, share = random.uniform(max(0.6, pencil + 0.2), 0.95), random.random() / 2
        for x, y in np.ndindex(CELLS, CELLS):
            if random.random() < share:
                sheet.fill(x, y, x + 1, y + 1, tint)
    if random.random() < 0.45:
        show_through(sheet, face, height, (1 - max(ink, pencil * is_written_in)) * random.uniform(0.03, 0.17))
    line = random.uniform(0, 0.4)
    sheet.rule((random.uniform(0.01, 0.05), random.uniform(line, 0.85)), (random.uniform(0.035, 0.12), line))
    sheet.end_grid(face, 0.04, random.choice([1, 1, random.random()]), ink)
    if random.random() < 0.05:
        sheet.cage(face, ink)
    for x, y in np.ndindex(CELLS, CELLS):
        digit, choice = random.randint(1, 9), random.random() if is_written_in else 0.3 + random.random() / 2.8
        if 0.3 <= choice < 0.5:
            scale = height * CELL / HEIGHT
            sheet.stamp(resized(face.digits[digit], scale * width, scale), x + 0.5, y + 0.5 + lift, ink)
            sheet.labels[y][x] = Label(digit, 0, face.weight, sheet.labels[y][x].is_caged, height)
        elif choice >= 0.65 or choice < 0.16:
            if random.random() < 0.15:
                rub_out(sheet, hand, x, y, pencil)
            if random.random() < 0.12:
                write_marks(sheet, hand, x, y, pencil, random.uniform(0.14, 0.24), random.uniform(0.3, 1))
            shape = hand.write(digit, hand_height * random.uniform(0.88, 1.15) * CELL, CELL)
            sheet.stamp(shape, x + random.gauss(0.5, 0.06), y + random.gauss(0.52, 0.05), pencil)
            sheet.labels[y][x] = Label(digit, 1, UNKNOWN, sheet.labels[y][x].is_caged, hand_height)
        elif choice < 0.3:
            write_marks(sheet, hand, x, y, pencil, random.uniform(0.15, 0.36), 1)
        elif is_written_in and random.random() < 0.2:
            rub_out(sheet, hand, x, y, pencil)
    blemish(sheet, ink)
    sheet.pixels = bent(sheet.pixels, random.uniform(0, 1.3), 6, random)
    return sheet


def show_through(sheet: Sheet, face: Face, height: float, strength: float) -> None:
    """The other side of the page, or the puzzle on the next one."""
    random, behind = sheet.random, Sheet(1, sheet.random)
    across, down = (random.choice([random.gauss(0.5, 0.08), random.random()]) for _ in range(2))
    for x, y in np.ndindex(CELLS, CELLS):
        if random.random() < 0.6:
            count = 1 if height > 0.5 else random.choice([1, 4])
            behind.text(face, random.choices(range(10), k=count), x + across, y + down, height / count**0.5, 0)
    pixels = behind.pixels[:, :: random.choice([1, -1])]
    sheet.pixels *= 1 - strength * (1 - cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.8, 2.5)))


def write_marks(sheet: Sheet, hand: Hand, x: int, y: int, pencil: float, height: float, strength: float) -> None:
    """Small digits, in a row along an edge or scattered round the cell."""
    random = sheet.random
    count = random.choice([1, 1, 2, 2, 2, 3] if height > 0.25 else [1, 2, 2, 3, 4, 5])
    pitch, is_scattered = height * random.uniform(0.6, 0.9), height < 0.25 and random.random() < 0.4
    edge = height / 2 + random.uniform(0.03, 0.14)
    left = random.choice([edge, edge, random.uniform(edge, max(edge, 1 - edge - pitch * (count - 1)))])
    top = random.choice([edge, edge, edge, 1 - edge, 0.5 if count > 1 or height < 0.22 else edge])
    for place in range(count):
        across, down = left + place * pitch, top
        if is_scattered or across > 0.9:
            across, down = random.choice([(a, b) for a in (0.18, 0.5, 0.82) for b in (0.18, 0.82)])
        shape = hand.write(random.randint(1, 9), height * CELL, CELL * 3 // 4)
        sheet.stamp(shape, x + across, y + down + random.gauss(0, 0.02), pencil, strength)
        if random.random() < 0.08:
            reach = height / 2
            start, end = (x + across - reach, y + down + reach), (x + across + reach, y + down - reach)
            sheet.line(start, end, 2, 1 - (1 - pencil) * strength)


def rub_out(sheet: Sheet, hand: Hand, x: int, y: int, pencil: float) -> None:
    random = sheet.random
    trace = cv2.GaussianBlur(hand.write(random.randint(1, 9), 0.6 * CELL, CELL), (0, 0), random.uniform(1, 4))
    sheet.stamp(np.asarray(trace, np.float32), x + 0.5, y + 0.5, pencil, random.uniform(0.08, 0.25))


def blemish(sheet: Sheet, ink: float) -> None:
    """Specks, and the line and shadow of a crease."""
    random = sheet.random
    for _ in range(random.choice([0, 0, 3, 10])):
        sheet.tile(random.uniform(0, CELLS), random.uniform(0, CELLS), 0.04, 0.02, random.uniform(ink, 0.9))
    if random.random() < 0.3:
        angle = random.choice([0, np.pi / 2, random.uniform(0, np.pi)]) + random.gauss(0, 0.05)
        places = np.arange(len(sheet.pixels), dtype=np.float32) - len(sheet.pixels) / 2
        beyond = places * np.cos(angle) + places[:, None] * np.sin(angle) + random.uniform(-100, 100)
        line = random.uniform(-0.12, 0.25) * np.exp(-((beyond / random.uniform(1, 5)) ** 2))
        shadow = random.uniform(0, 0.25) * (1 + np.tanh(beyond / random.uniform(2, 30)))
        sheet.pixels *= (1 - line) * (1 - shadow)
