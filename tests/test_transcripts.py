"""Each default game's explanation, word for word. To accept a change, save the command's output over it."""

from pathlib import Path

import pytest

from host import terminal
from solver import analyse
from solver.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_explanation_reads_as_its_transcript(game):
    transcript = Path(__file__).with_name("transcripts") / f"{game}.txt"
    assert terminal.render(analyse(game)) + "\n" == transcript.read_text("utf-8")
