"""Imports run one way, and each layer keeps to its job."""

import ast
import re
from pathlib import Path

import pytest

from solver.games import GAMES

ROOT = Path(__file__).parents[1]
FORBIDDEN = {
    "solver": {"bot", "host", "cogs", "data", "discord", "sqlite3", "aiosqlite", "PIL", "time", "asyncio"},
    "data": {"bot", "host", "cogs", "discord", "PIL", "time"},
    "cogs": {"bot", "host", "sqlite3", "aiosqlite", "time"},
    "host": {"bot", "cogs", "sqlite3", "aiosqlite"},
}


def sources(layer):
    return {
        path.relative_to(ROOT).as_posix(): ast.parse(path.read_text("utf-8"))
        for path in (ROOT / layer).rglob("*.py")
    }


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def strings(tree):
    return {
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_imports_run_one_way(layer):
    for path, tree in sources(layer).items():
        assert not {name.partition(".")[0] for name in imports(tree)} & FORBIDDEN[layer], path


def test_only_a_games_drawing_and_the_registry_know_which_game_it_is():
    for path, tree in (sources("cogs") | sources("data") | sources("host")).items():
        if path != "cogs/views/drawings/__init__.py":
            assert not strings(tree) & set(GAMES), path
        for name in imports(tree):
            if game_module := re.match(r"solver\.games\.(\w+)\.", name):
                assert path == f"cogs/views/drawings/{game_module[1]}.py"


def test_no_cog_holds_sql():
    for path, tree in sources("cogs").items():
        assert not any(
            re.match(r"\s*(SELECT|INSERT|UPDATE|DELETE|PRAGMA) ", text) for text in strings(tree)
        ), path
