"""A player's open games, wherever they are, and what giving one up would cost."""

from collections.abc import Sequence

from cogs.views import actions, names
from cogs.views.screen import Button, Row, Screen, Style
from cogs.views.titles import title
from data.stored_matches import Cancellation, StoredMatch
from solver.text import _, ngettext, words

MOST_GAMES = 4  # a row of buttons each, and one more row below


def home_button() -> Button:
    return Button(_("Choose a game"), actions.HOME())


def no_game_here_screen(elsewhere: Sequence[StoredMatch], last: StoredMatch | None, here: int) -> Screen:
    """`last` is the game that ended most recently."""
    lines = [_("You have no game in this channel.")]
    if last and last.channel == here and last.cancellation is Cancellation.ERASURE:
        lines.append(_("Your last duel ended because the other player erased their data."))
    if elsewhere:
        lines.append(_("You have one in {channel}.", channel=names.channel(elsewhere[0].channel)))
    return _listed(words.sentences(*lines), elsewhere, here)


def my_games_screen(games: Sequence[StoredMatch], here: int) -> Screen:
    if not games:
        return _listed(_("You have no open game in this server."), games, here)
    return _listed(
        ngettext(
            "You have {count} open game in this server.",
            "You have {count} open games in this server.",
            len(games),
        ),
        games,
        here,
    )


def _listed(lead: str, games: Sequence[StoredMatch], here: int) -> Screen:
    lines = [lead, *numbered(games[:MOST_GAMES])]
    rows: list[Row] = []
    for number, game in enumerate(games[:MOST_GAMES], 1):
        show = (
            _("Show game {number}", number=number)
            if game.channel == here
            else _("Bring game {number} here", number=number)
        )
        resign = Button(_("Resign game {number}", number=number), actions.ASK_TO_RESIGN(game.id))
        rows.append([Button(show, actions.RESUME(game.id), Style.BLUE), resign])
    if len(games) > MOST_GAMES:
        lines.append(_("The older ones will show once these are over."))
    return Screen("\n".join(lines), rows=[*rows, [home_button()]])


def numbered(games: Sequence[StoredMatch]) -> list[str]:
    return [
        _(
            "Game {number}: **{game}** in {channel}",
            number=number,
            game=title(game),
            channel=names.channel(game.channel),
        )
        for number, game in enumerate(games, 1)
    ]


def seat_taken_screen(held: StoredMatch, user: int, again: str) -> Screen:
    buttons = [
        Button(_("Resume it"), actions.RESUME(held.id), Style.BLUE),
        Button(_("Give it up and start anew"), actions.GIVE_UP(held.id, again), Style.RED),
    ]
    text = _("You already have a game in this channel: **{game}**.", game=title(held))
    return Screen(words.sentences(text, cost_of_giving_up(held, user)), rows=[buttons])


def cost_of_giving_up(stored: StoredMatch, user: int) -> str:
    if stored.policy.uses_an_attempt:
        return _("Giving it up is a loss, and uses up this attempt.")
    if stored.match.has_moved(stored.users.index(user)):
        return _("Giving it up is a loss.")
    return _("Giving it up is a loss only once you have made a move.")
