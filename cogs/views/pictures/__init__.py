"""Figures as PNG files."""

from cogs.views.pictures import charts, grids
from solver.core.figures import Chart, Figure


def draw(figure: Figure) -> bytes:
    return (charts.draw(figure) if isinstance(figure, Chart) else grids.draw(figure)).png()
