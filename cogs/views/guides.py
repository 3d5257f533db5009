"""The help and the privacy text."""

from cogs.views import actions
from cogs.views.screen import Button, Colour, Screen, Style
from data import erasure
from solver.competition import eligibility
from solver.games import GAMES
from solver.text import _


def help_screen() -> Screen:
    sections = [
        _(
            "We take turns, and I never make a mistake. But every game has a pattern, and once you know it "
            "you can beat me."
        ),
        _(
            "**Play**\n"
            "`/challenge` starts a game. Use its buttons, or `/move`. Add `opponent` for a duel.\n"
            "`/board` posts your game again, and `/resign` gives it up."
        ),
        _(
            "**Learn**\n"
            "`/review` finds the move that lost your last game.\n"
            "`/explain` shows how to win any position, and `/hint` nudges you. Either makes an open game "
            "practice."
        ),
        _(
            "**Compete**\n"
            "`/ladder` and `/daily` deal you a position. `/leaderboard` and `/stats` keep score.\n"
            "A win counts if I played perfectly and you had no help. A start that you set must give you "
            "{decisions} real decisions. Each day, {same_rules} wins count under the same rules, and "
            "{in_all} in all.",
            decisions=eligibility.DECISIONS_NEEDED,
            same_rules=eligibility.WINS_A_DAY_PER_RULES,
            in_all=eligibility.WINS_A_DAY,
        ),
        "\n".join([_("**Games**"), *(f"**{game.title()}**: {game.about()}" for game in GAMES.values())]),
        _("`/forget-me` erases your data. `/admin` is for server managers."),
    ]
    buttons = [
        Button(_("Start the ladder"), actions.LADDER(), Style.BLUE),
        Button(_("Today's puzzle"), actions.DAILY()),
        Button(_("Privacy"), actions.PRIVACY()),
    ]
    return Screen("\n\n".join(sections), "Nimatron", [buttons], Colour.BLUE)


def privacy_screen() -> Screen:
    """docs/privacy.md holds this text word for word, and a test keeps it so."""
    sections = [
        _(
            "**What is kept.** Your Discord user id, your display name in each server where you play, and "
            "your games: server, channel, moves, times and results. The bot cannot read your messages."
        ),
        _("**Why.** Only to run your games, reviews, stats and leaderboards."),
        _(
            "**Who sees it.** Members of a server see its boards and stats. The person who hosts this bot "
            "can read its database. Nothing is sold or sent to anyone else."
        ),
        _(
            "**Deleting it.** `/forget-me` erases you in every server. Opponents keep their results, "
            "without your name or id. A server's data is dropped {days} days after the bot is removed from "
            "it. Messages already posted stay in Discord, and the host's backups last until the host "
            "deletes them.",
            days=erasure.KEPT_DAYS,
        ),
        _(
            "**Corrections and problems.** Your name is updated whenever you start a game. For anything "
            "else, ask your server's admins to contact the host. The bot is for people aged 13 and over."
        ),
    ]
    return Screen("\n\n".join(sections), _("Privacy"), colour=Colour.GREY)
