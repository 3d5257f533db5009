"""An explanation, as the terminal shows it."""

import textwrap

from solver import Explanation
from solver.core.lesson import Columns
from solver.text import _

_WIDTH = 88


def render(explanation: Explanation) -> str:
    advice = [textwrap.fill(line, _WIDTH) for line in "\n".join(explanation.advice).splitlines()]
    blocks = ["\n".join([explanation.headline, *advice])]
    if explanation.has_reasons:
        blocks.append(_("Why?"))
        for part in explanation.lesson.why:
            blocks.append(
                textwrap.indent(str(part), "    ")
                if isinstance(part, Columns)
                else textwrap.fill(part, _WIDTH)
            )
    return "\n\n".join(blocks)
