#!/usr/bin/python3
"""Draws boat.png, the pivot lesson's image. Needs python3-pil.

It has a horizon, a top and a left, so that any turn or mirror shows at a glance.
"""
from pathlib import Path

from PIL import Image, ImageDraw

WIDTH, HEIGHT, OVERSAMPLE = 512, 384, 4
SKY, SEA, SUN, HULL, SAIL, INK = "#A9DCF5", "#1D6FB0", "#FFC83D", "#C93B30", "#FFFDF6", "#2C3552"


def scaled(*numbers):
    return [OVERSAMPLE * number for number in numbers]


picture = Image.new("RGB", scaled(WIDTH, HEIGHT), SKY)
draw = ImageDraw.Draw(picture)
draw.ellipse(scaled(40, 36, 136, 132), SUN)
draw.rectangle(scaled(0, 280, WIDTH, HEIGHT), SEA)
draw.polygon(scaled(296, 44, 296, 246, 164, 246), SAIL)
draw.polygon(scaled(312, 84, 312, 246, 420, 246), SAIL)
draw.line(scaled(304, 30, 304, 270), INK, 7 * OVERSAMPLE)
draw.polygon(scaled(150, 262, 446, 262, 392, 322, 182, 322), HULL)
draw.rectangle(scaled(0, 0, WIDTH, HEIGHT), None, SAIL, 10 * OVERSAMPLE)
picture.resize((WIDTH, HEIGHT), Image.LANCZOS).quantize(64).save(Path(__file__).with_name("boat.png"), optimize=True)
