"""The project's own files."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]


def python_files(*places):
    return [
        path
        for place in places
        for path in ([ROOT / place] if ".py" in place else (ROOT / place).rglob("*.py"))
    ]


def modules(*places):
    """Each module's syntax tree, by its dotted name."""

    def name(path):
        return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")

    return {name(path): ast.parse(path.read_text("utf-8")) for path in python_files(*places)}
