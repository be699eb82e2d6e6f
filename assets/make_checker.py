#!/usr/bin/python3
"""Draws checker.png, the ball's equirectangular texture. Needs python3-numpy, python3-pil and fonts-inter.

A plain checker looks the same after a half turn, so six discs are numbered like a die, one on each axis.
"""
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

WIDTH, OVERSAMPLE, DISC_SINE, FACE_PX = 1024, 4, 0.34, 512
IVORY, INK = (246, 241, 228), (44, 53, 82)
X, Y, Z = np.eye(3)
ORANGE, GREEN, BLUE = (213, 94, 0), (0, 148, 108), (0, 114, 198)
# The direction, the digit's up, the digit and the colour. Discs on the positive axes are filled.
FACES = [(Z, Y, "1", BLUE), (X, Z, "2", ORANGE), (Y, Z, "3", GREEN),
         (-Y, Z, "4", GREEN), (-X, Z, "5", ORANGE), (-Z, Y, "6", BLUE)]


def face(digit, colour, filled):
    image = Image.new("RGB", (FACE_PX, FACE_PX), IVORY if filled else colour)
    draw = ImageDraw.Draw(image)
    draw.ellipse((30, 30, FACE_PX - 30, FACE_PX - 30), fill=colour if filled else IVORY)
    ink = IVORY if filled else colour
    font = ImageFont.truetype("/usr/share/fonts/opentype/inter/Inter-Bold.otf", 350)
    draw.text((FACE_PX / 2, FACE_PX / 2), digit, fill=ink, font=font, anchor="mm")
    return np.asarray(image)


columns = WIDTH * OVERSAMPLE
longitude, polar = np.meshgrid((np.arange(columns) + 0.5) / columns * 2 * np.pi - np.pi,
                               (np.arange(columns // 2) + 0.5) / columns * 2 * np.pi)
direction = np.dstack([np.sin(polar) * np.cos(longitude), np.sin(polar) * np.sin(longitude), np.cos(polar)])
dark = (np.floor(longitude / (np.pi / 4)) + np.floor(polar / (np.pi / 4))) % 2 == 1
pixels = np.where(dark[..., None], INK, IVORY).astype(np.uint8)

for normal, up, digit, colour in FACES:
    u, v = direction @ np.cross(up, normal) / DISC_SINE, direction @ up / DISC_SINE
    inside = (direction @ normal > 0) & (u * u + v * v < 1)
    place = lambda share: ((share[inside] + 1) / 2 * (FACE_PX - 1)).astype(int)
    pixels[inside] = face(digit, colour, normal.sum() > 0)[place(-v), place(u)]

small = Image.fromarray(pixels).reduce(OVERSAMPLE)
small.quantize(128, method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
    Path(__file__).with_name("checker.png"), optimize=True)
