"""Reading back the cells of an .xlsx file."""

from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile


async def cells_of(seen):
    """A list for each row, in which text is a string and anything else is its type and value."""
    with ZipFile(BytesIO(await seen.pictures[0].read())) as archive:
        sheet = ElementTree.fromstring(archive.read("xl/worksheets/sheet1.xml"))
    assert not sheet.findall(".//{*}f"), "a formula"

    def value(cell):
        text = "".join(cell.itertext())
        return text if cell.get("t") == "inlineStr" else (cell.get("t", "n"), text)

    return [list(map(value, row)) for row in sheet.findall(".//{*}row")]
