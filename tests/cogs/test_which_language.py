"""Who reads what, in a club whose members use Discord in different languages."""

from random import Random

import discord
import pytest

from cogs.views import phone
from cogs.views.screen import Button
from solver.text import languages
from solver.text.languages import code_of
from tests.support.club import DAY, HOUR
from tests.support.languages import TRANSLATED, locales_by_name
from tests.support.steps import wander

LOCALES = [locale.value for locale in discord.Locale if code_of(locale.value) in TRANSLATED]


@pytest.fixture
def member(club, monkeypatch):
    locales = locales_by_name(monkeypatch)

    def join(name, locale):
        locales[name] = locale
        return club.join(name)

    return join


async def test_a_board_keeps_its_players_language_and_a_refusal_is_in_the_readers(club, member):
    ana, uwe = member("Ana", "es-419"), member("Uwe", "de")
    board = await ana.run("challenge", moves="1, 3 o 4")
    assert "21 fichas" in board
    assert (
        "`/play`" in (refusal := await uwe.click(board, "Quitar 1"))
        and "Spiel" in refusal
        and refusal.private
    )
    await club.restart()
    assert "fichas" in await ana.run("move", move="quitar tres")
    assert club.games()[0]["moves"] == "1,3,4" and club.games()[0]["played"][0] == "3"
    await club.wait(DAY + HOUR)
    assert "fichas" in club.posts()[-1] and "Revancha" in club.posts()[-1].buttons


async def test_a_duels_board_does_not_switch_when_the_other_player_presses(member):
    ana, uwe = member("Ana", "es-ES"), member("Uwe", "de")
    board = await uwe.click(await ana.run("challenge", opponent=uwe, first="me"), "Aceptar")
    board = await uwe.click(await ana.click(board, "Quitar 1"), "Quitar 2")
    assert "18 fichas" in board
    assert "Du bist nicht" in await uwe.click(board, "Quitar 1")
    await ana.run("move", move="1")
    assert "16 fichas" in await uwe.run("move", move="nimm 1")


async def test_the_servers_language_is_for_public_messages_only(club, member):
    await club.manager().run("admin settings", language="fr")
    uwe = member("Uwe", "de")
    explained = await uwe.run("explain")
    assert "21 jetons" in explained and "tas" in explained.pictures[0].description.lower()
    assert "Haufen" in await uwe.click(explained, "Pourquoi\xa0?")
    assert "21 jetons" in await uwe.run("challenge")
    assert "Tipp 1 von 4" in await uwe.run("hint")
    assert "jetons" not in await uwe.in_dm().run("challenge")


async def test_a_language_with_no_catalogue_is_english(member):
    assert "21 counters" in await member("Yui", "ja").run("challenge")


async def test_autocomplete_follows_the_readers_words(club, member):
    uwe = member("Uwe", "de")
    for typed, top in (("ungerade", "odd"), ("Quadratz", "squares")):
        suggested = await uwe.actor.autocomplete(club.channel, "challenge", "moves", typed)
        assert [each["value"] for each in suggested] == [typed, top]
    await uwe.run("challenge", game="nim", position="1 2")
    assert await uwe.suggestions("nimm Haufen b") == ["b1", "b2"]


@pytest.mark.parametrize("locale", {code_of(locale): locale for locale in LOCALES}.values())
async def test_every_screen_keeps_to_discords_limits_and_every_button_fits_a_phone(club, member, locale):
    ada, rng, seen = member("Ada", locale), Random(locale), []
    commands = [each.name for each in club.bot.tree.get_commands() if each.name not in ("admin", "move")]
    for command in commands * 2:
        seen += await wander(ada, await ada.run(command), rng, clicks=6)
    labels = {label for each in seen for label in each.buttons}
    assert len(labels) > 25 and not [label for label in labels if not phone.fits([Button(label, "")])]


async def test_a_sync_reads_no_catalogue_whole_and_loses_nothing_by_it(club, monkeypatch):
    async def synced():
        club.sql("DELETE FROM state WHERE key = 'commands'")
        await club.restart()
        return [request.json for request in club.env.http_requests if request.method == "PUT"][-1]

    monkeypatch.setattr(languages, "LANGUAGES", {"en": languages.ENGLISH})
    from_parts = await synced()
    assert list(languages.LANGUAGES) == ["en"]
    for code in TRANSLATED:
        languages.language_for(code)
    assert await synced() == from_parts


async def test_descriptions_and_choices_are_synced_within_discords_lengths(club):
    parts = [request.json for request in club.env.http_requests if request.method == "PUT"][-1]
    for part in parts:
        parts += [*part.get("options", []), *part.get("choices", [])]
        is_choice = "value" in part
        assert is_choice or not part.get("name_localizations")
        texts = part["name_localizations" if is_choice else "description_localizations"]
        assert texts.keys() == set(LOCALES) >= {"es-ES", "es-419", "pt-BR", "fr", "de"}
        assert all(1 <= len(text) <= 100 for text in texts.values()), texts
    assert len(parts) > 100
