"""A language that is English in Cyrillic letters, so that any word left in Latin letters is unmarked."""

import re
from gettext import NullTranslations
from string import ascii_lowercase, ascii_uppercase

from solver.text.languages import Language

_CYRILLIC = "абцдефгхижклмнопярстувшчыз"
_LETTERS = str.maketrans(ascii_lowercase + ascii_uppercase, _CYRILLIC + _CYRILLIC.upper())
_TYPED_OR_FILLED_IN = re.compile(r"(`[^`]*`|\{\w+\})")
# What is the same in every language: things to type, mentions and times, a move such as ab3, and a board.
_NOT_WORDS = re.compile(r"(?<!`)`[^`\n]+`(?!`)|<[@#t][^>]*>|\b[a-z]{1,2}\d+|[xo.]{3}(/[xo.]{3}){2}|Nimatron")


def transliterated(message):
    parts = _TYPED_OR_FILLED_IN.split(message)
    return "".join(part if index % 2 else part.translate(_LETTERS) for index, part in enumerate(parts))


class _Catalogue(NullTranslations):
    def gettext(self, message):
        return transliterated(message)

    def ngettext(self, one, many, count):
        return transliterated(one if count == 1 else many)

    def pgettext(self, context, message):
        return transliterated(message)


PSEUDO = Language("ru", _Catalogue())


def english_in(*texts):
    return re.findall(r"[A-Za-z]{2,}", _NOT_WORDS.sub("", "\n".join(texts)))


def texts_of(figure):
    if not hasattr(figure, "panels"):
        return [figure.alt, figure.title, *figure.levels, *figure.ends, figure.flag]
    texts = [figure.alt, *(meaning for _, meaning in figure.legend)]
    for panel in figure.panels:
        columns = [label for label in panel.column_labels if len(label) > 2]  # Chomp has a column `aa`
        texts += [panel.title, *columns, *panel.row_labels]
        texts += [cell.text for row in panel.rows for cell in row if cell]
    return texts
