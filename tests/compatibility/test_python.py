"""The Python names of release 1.0.0. A later release may add optional parameters after these."""

import inspect

import discord
import pytest

import bot
import solver
import solver.errors

REQUIRED = inspect.Parameter.empty


@pytest.mark.parametrize(
    ("function", "released"),
    [
        (solver.analyse, {"game": "takeaway", "position": None, "moves": None, "last": None}),
        (bot.create_bot, {"database": REQUIRED, "clock": None, "rng": None}),
        (bot.main, {}),
    ],
    ids=["analyse", "create_bot", "main"],
)
def test_signatures(function, released):
    parameters = list(inspect.signature(function).parameters.values())
    kept, added = parameters[: len(released)], parameters[len(released) :]
    assert [(each.name, each.default) for each in kept] == list(released.items())
    assert all(each.kind is each.POSITIONAL_OR_KEYWORD for each in kept)
    assert all(each.default is not REQUIRED for each in added)


def test_create_bot_gives_a_discord_client(club):
    assert isinstance(club.bot, discord.Client)


def test_bad_input_raises_one_error_under_both_names():
    assert solver.InputError is solver.errors.InputError
    with pytest.raises(solver.InputError, match="at least 1"):
        solver.analyse("takeaway", moves="0,1")


def test_an_explanation():
    explanation = solver.analyse("coins", 100, "1,4,5", "wins")
    assert isinstance(explanation, solver.Explanation)
    assert (explanation.outcome, explanation.outcome.value) == ("win", "win")
    assert (explanation.best_moves, explanation.move) == (["4"], "4")
    assert (explanation.period, explanation.preperiod, explanation.under_way) == (8, 0, False)
    assert explanation.best_among(["1", "5"]) == "loss"
    assert explanation.headline.startswith("100 coins") and explanation.headline.endswith(explanation.verdict)
    assert isinstance(explanation.advice, list) and {type(line) for line in explanation.advice} == {str}
    assert explanation.lesson is not None
    assert set(explanation.as_dict()) >= {
        *("outcome", "best_moves", "period", "preperiod", "moves_left"),
        *("game", "position", "moves", "last", "headline", "advice", "why"),
    }


def test_an_explanations_position():
    position = solver.analyse("nim", "1 2").position
    options = position.options
    assert (options.game, options.position, options.moves, options.last) == ("nim", "1 2", "any", "wins")
    assert solver.analyse(*options).position == position
    assert list(position.legal_moves()) == ["a1", "b1", "b2"]
    assert (position.outcome(), position.best_moves(), position.is_over) == ("win", ["b1"], False)
    assert position.read_move(text="1 from B") == "b1"
    with pytest.raises(solver.InputError):
        position.read_move("b3")

    lost = position.after(move="b1")
    assert (lost.options.position, lost.outcome(), lost.best_moves()) == ("1 1", "loss", [])
    assert lost.after("a1").after("b1").is_over is True
