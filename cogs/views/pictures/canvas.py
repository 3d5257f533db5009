"""An opaque card, so that a picture reads the same in light and dark themes."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

FONT = str(files("font_roboto") / "files/Roboto-Regular.ttf")  # Pillow's own has no accents
# A phone shows this at less than half size, so no text should be much below SMALL.
WIDTH, MARGIN = 640, 22
TITLE, SMALL = 30, 26

PAPER, INK, GREY, LINE, WHITE = "#f7f5f0", "#20242b", "#666c77", "#c9c6bd", "#ffffff"
BLUE, GREEN, RED, ORANGE, BROWN = "#2456b8", "#1c7c44", "#bd2f27", "#e07000", "#7a4a28"


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size)


@lru_cache(maxsize=1024)
def text_width(text: str, size: int) -> float:
    return _font(size).getlength(text)


def fitted(text: str, size: float, width: float) -> int:
    """The largest size up to `size` at which the text fits."""
    return max(8, int(min(size, width * 100 / max(text_width(text, 100), 1))))


class Canvas:
    """A card of fixed width to draw on."""

    def __init__(self, height: float) -> None:
        self._image = Image.new("RGB", (WIDTH, round(height)), PAPER)
        self.pen = ImageDraw.Draw(self._image)
        self.pen.rectangle((0, 0, WIDTH - 1, round(height) - 1), outline=LINE, width=2)

    def write(self, x: float, y: float, text: str, size: int, colour: str = INK, anchor: str = "mm") -> None:
        self.pen.text((x, y), text, colour, _font(size), anchor)

    def title(self, y: float, text: str) -> None:
        self.write(WIDTH / 2, y, text, fitted(text, TITLE, WIDTH - 2 * MARGIN))

    def png(self) -> bytes:
        buffer = BytesIO()
        self._image.save(buffer, "PNG", compress_level=3)
        return buffer.getvalue()
