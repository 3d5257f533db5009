"""The command line, settings and exported fields of release 1.0.0. Later releases may add to each."""

import json
import os
import subprocess
import sys
import tomllib

import pytest

from tests.support.released import BEHIND_THE_CONTROLS, ROOT, SAMPLE, SAMPLE_EXPORT, restore

SETTINGS = ("DISCORD_TOKEN", "DATABASE_PATH", "LOG_LEVEL")


@pytest.fixture
def nimatron(tmp_path):
    def run(arguments="", **settings):
        inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
        command = [sys.executable, ROOT / "bot.py", *arguments.split()]
        return subprocess.run(
            command, cwd=tmp_path, env=inherited | settings, capture_output=True, text=True, timeout=60
        )

    return run


def printed(process):
    assert process.returncode == 0, process.stderr
    return [json.loads(line) for line in process.stdout.splitlines()]


def assert_holds(found, released):
    """Compared as JSON, in which false is not 0."""
    assert json.dumps({field: found[field] for field in released}) == json.dumps(released)


def test_the_installed_command():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["scripts"]["nimatron"] == "bot:main"


def test_explain_as_json(nimatron):
    (found,) = printed(nimatron("explain takeaway 10 --moves 1,3,4 --last loses --json"))
    assert_holds(
        found,
        {
            "outcome": "loss",
            "best_moves": [],
            "period": 7,
            "preperiod": 0,
            "game": "takeaway",
            "position": "10",
            "moves": "1,3,4",
            "last": "loses",
            "moves_left": 7,
        },
    )
    assert [type(found[field]) for field in ("headline", "advice", "why")] == [str, list, list]
    assert {type(text) for text in found["advice"] + found["why"]} == {str}


def test_explain_gives_null_for_what_a_game_lacks(nimatron):
    (found,) = printed(nimatron("explain wythoff 7 12 --json"))
    assert_holds(found, {"outcome": "win", "best_moves": ["b8"], "position": "7 12"})
    assert_holds(found, dict.fromkeys(["period", "preperiod", "moves", "last", "moves_left"]))


def test_explain_needs_no_game_for_takeaway_and_no_position_for_a_default(nimatron):
    assert_holds(*printed(nimatron("explain 22 --json")), {"game": "takeaway", "position": "22"})
    assert_holds(*printed(nimatron("explain tictactoe --json")), {"outcome": "draw"})


def test_explain_saves_a_picture(nimatron, tmp_path):
    process = nimatron("explain nim --picture nim.png")
    assert process.returncode == 0 and process.stdout
    assert (tmp_path / "nim.png").read_bytes().startswith(b"\x89PNG")


def test_export_gives_the_released_sample_from_the_default_database(nimatron, tmp_path):
    restore(SAMPLE, tmp_path / "nimatron.db")
    released = map(json.loads, SAMPLE_EXPORT.read_text("utf-8").splitlines())
    for found, game in zip(printed(nimatron("export")), released, strict=True):
        assert_holds(found, game)


def test_the_exported_fields(nimatron, tmp_path):
    restore(BEHIND_THE_CONTROLS, tmp_path / "club.db")
    assert_holds(
        printed(nimatron("export", DATABASE_PATH="club.db"))[3],
        {
            "id": 4,
            "server": "1456074448175104000",
            "game": "takeaway",
            "position": "3",
            "moves": "1-3",
            "last": "wins",
            "players": ["1456074456563712000", "1456074460758016000"],
            "played": ["3"],
            "open": False,
            "winner": "1456074456563712000",
            "counted": True,
            "verdict": "counted",
            "kind": "duel",
            "level": None,
            "rung": None,
            "aided": False,
            "ending": "played",
            "started": "2026-01-01T00:00:17+00:00",
            "ended": "2026-01-01T00:00:18+00:00",
        },
    )


def test_backup_makes_a_copy_that_a_dotenv_file_can_name(nimatron, tmp_path):
    original = restore(SAMPLE, tmp_path / "nimatron.db")
    assert nimatron("backup copy.db").returncode == 0
    original.unlink()
    (tmp_path / ".env").write_text("DATABASE_PATH=copy.db")
    assert len(printed(nimatron("export"))) == 9


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("--help", 0),
        ("demo --help", 0),
        ("explain nim --picture missing/nim.png", 1),
        ("explain takeaway --moves 0,1", 2),
        ("export", 2),
        ("backup copy.db", 2),
        ("no-such-command", 2),
    ],
)
def test_exit_statuses(nimatron, arguments, status):
    process = nimatron(arguments)
    assert (process.returncode, bool(process.stderr)) == (status, status != 0)


def test_running_the_bot_reads_the_token(nimatron):
    missing, malformed = nimatron(), nimatron(DISCORD_TOKEN="not a token!")
    assert missing.returncode == malformed.returncode == 2
    assert "DISCORD_TOKEN" in missing.stderr and missing.stderr != malformed.stderr


def test_the_log_level_is_read(nimatron):
    process = nimatron(LOG_LEVEL="loud")
    assert process.returncode == 2
    assert all(
        name in process.stderr for name in ("LOG_LEVEL", "DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
    )
