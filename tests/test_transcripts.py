"""Explanations and the words in their pictures, word for word.

A case is a `$ nimatron explain` line in its game's transcript. To fill in a new one or accept a change, run
`ACCEPT_TRANSCRIPTS=1 .venv/bin/pytest tests/test_transcripts.py` and read the diff.
"""

import os
import re
import shlex
from argparse import ArgumentParser
from pathlib import Path

import pytest

from host import terminal
from solver import analyse
from solver.games import GAMES

PROMPT = "$ nimatron explain "


def explained(command):
    parser = ArgumentParser()
    parser.add_argument("game")
    parser.add_argument("position", nargs="*")
    parser.add_argument("--moves")
    parser.add_argument("--last")
    typed = parser.parse_args(shlex.split(command.removeprefix(PROMPT)))
    return analyse(typed.game, " ".join(typed.position), typed.moves, typed.last)


def words_of(figure):
    labels = [label for panel in figure.panels for label in (*panel.column_labels, *panel.row_labels)]
    labels += [cell.text for panel in figure.panels for row in panel.rows for cell in row if cell]
    parts = {
        "alt": [figure.alt],
        "panels": [panel.title for panel in figure.panels if panel.title],
        "labels": [label for label in dict.fromkeys(labels) if re.search(r"[A-Za-z]{2}", label)],
        "legend": [meaning for _, meaning in figure.legend],
    }
    return "\n".join(f"[{name}] {' | '.join(texts)}" for name, texts in parts.items() if texts)


def case(command):
    explanation = explained(command)
    return f"{command}\n{terminal.render(explanation)}\n\n{words_of(explanation.lesson.figure())}\n"


@pytest.mark.parametrize("game", GAMES)
def test_the_explanations_read_as_their_transcript(game):
    transcript = Path(__file__).with_name("transcripts") / f"{game}.txt"
    commands = [line for line in transcript.read_text("utf-8").splitlines() if line.startswith(PROMPT)]
    assert commands
    text = "\n\n".join(map(case, commands))
    if os.environ.get("ACCEPT_TRANSCRIPTS") == "1":
        transcript.write_text(text, "utf-8", newline="\n")
    assert text == transcript.read_text("utf-8")
