"""Line charts."""

from cogs.views.pictures import canvas as c
from cogs.views.pictures.canvas import Canvas
from solver.core.figures import Chart

_HEIGHT, _TOP, _BOTTOM = 330, 108, 258
_MOST_DOTS = 40


def draw(chart: Chart) -> Canvas:
    canvas = Canvas(_HEIGHT)
    canvas.title(c.MARGIN + 16, chart.title)
    left = c.MARGIN + max(c.text_width(label, c.SMALL) for label in chart.levels) + 24
    right = c.WIDTH - c.MARGIN - 16
    for index, label in enumerate(chart.levels):
        y = _TOP + (_BOTTOM - _TOP) * index / (len(chart.levels) - 1)
        canvas.pen.line((left, y, right, y), c.LINE, 2)
        canvas.write(left - 22, y, label, c.SMALL, c.GREY, "rm")
    for x, label, anchor in zip((left, right), chart.ends, ("lm", "rm"), strict=True):
        canvas.write(x, _BOTTOM + 42, label, c.SMALL, c.GREY, anchor)

    step = (right - left) / max(len(chart.heights) - 1, 1)
    points = [
        (left + step * n, _BOTTOM - (_BOTTOM - _TOP) * height) for n, height in enumerate(chart.heights)
    ]
    canvas.pen.line(points, c.BLUE, 6)
    for x, y in points if len(points) <= _MOST_DOTS else ():
        canvas.pen.ellipse((x - 8, y - 8, x + 8, y + 8), c.BLUE)
    if chart.flagged is not None:
        x, y = points[chart.flagged]
        canvas.pen.line((x, _TOP - 18, x, y), c.RED, 2)
        canvas.pen.polygon([(x, y - 18), (x + 18, y), (x, y + 18), (x - 18, y)], c.RED)
        half = c.text_width(chart.flag, c.SMALL) / 2
        canvas.write(min(x, c.WIDTH - c.MARGIN - half), _TOP - 34, chart.flag, c.SMALL, c.RED)
    return canvas
