"""The time and size of each game's pictures, beside saving an empty card of the same height."""

import time
from io import BytesIO

from PIL import Image

from cogs.views import pictures
from cogs.views.pictures.canvas import Canvas
from solver import analyse
from tests.support.samples import SAMPLES


def timed(draw):
    times = []
    for _ in range(5):
        began = time.perf_counter()
        png = draw()
        times.append(time.perf_counter() - began)
    return sorted(times)[2] * 1000, png


def measure(game, *options):
    figure = analyse(game, *options).lesson.figure()
    ms, png = timed(lambda: pictures.draw(figure))
    empty, _ = timed(lambda: Canvas(Image.open(BytesIO(png)).height).png())
    return ms, len(png) / 1000, ms / empty


if __name__ == "__main__":
    for game, samples in SAMPLES.items():
        default = measure(game)
        worst = map(
            max, zip(*(measure(game, *options) for group in samples for options in group), strict=True)
        )
        line = "{:4.0f} ms {:3.0f} kB {:4.1f} x empty"
        print(f"{game:10} default {line.format(*default)}   worst {line.format(*worst)}")
