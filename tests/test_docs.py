"""The docs' examples run, and what they list is what the product has."""

import doctest
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from cogs.views.guides import privacy_screen
from solver.competition.rungs import RUNGS
from solver.games import GAMES
from tests.support.bot_process import BOT

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
TEXT = {name: path.read_text("utf-8") for name, path in PAGES.items()}


def blocks(language):
    return [
        block for text in TEXT.values() for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "docs", None, None)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("block", blocks("console"))
def test_terminal_examples(block, tmp_path):
    command, _, expected = block.removeprefix("$ nimatron ").partition("\n")
    printed = subprocess.check_output([*BOT, *shlex.split(command)], cwd=tmp_path, text=True)
    assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize(
    "example", re.findall(r"`/((?:challenge|explain) \w+:[^`@]+)`", "".join(TEXT.values()))
)
async def test_slash_command_examples(ada, example):
    command, *options = re.split(r" (\w+):", example)
    assert not (await ada.run(command, **dict(zip(options[::2], options[1::2], strict=True)))).private


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", TEXT[name]):
        assert (PAGES[name].parent / target).exists(), target
    assert name == "README.md" or f"docs/{name}" in TEXT["README.md"]


async def test_the_lists_are_complete(club, ada):
    assert all(f"| `{game}` |" in TEXT["games.md"] for game in GAMES)
    assert all(
        f"| {number} | {rung.title()} |" in TEXT["standings.md"] for number, rung in enumerate(RUNGS, 1)
    )
    assert all(
        f"`/{command.qualified_name}" in "".join(TEXT.values()) for command in club.bot.tree.walk_commands()
    )
    await ada.run("challenge")
    assert all(f"`{field}`" in TEXT["scripting.md"] for field in club.games()[0])


def test_the_privacy_page_says_what_the_bot_says():
    assert " ".join(privacy_screen().text.split()) in " ".join(TEXT["privacy.md"].split())
