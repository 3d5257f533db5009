"""What a finished board says: the result, whether it counted, and what to do next."""

from typing import assert_never

from cogs.views import actions, names
from cogs.views.screen import Button, Colour, Style
from cogs.views.titles import LEVEL_NAMES
from data.history import LOSSES_BEFORE_HELP
from data.stored_matches import StoredMatch
from solver.competition import eligibility
from solver.competition.eligibility import Verdict
from solver.competition.kinds import Leaderboard, Offer, Series
from solver.competition.progress import WINS_TO_CLIMB
from solver.competition.rungs import NUMBERS, RUNGS, TOP
from solver.core.match import CLAIM_MINUTES, IDLE_HOURS, PLAYER, RIVAL, Ending, Level
from solver.engines import opponent
from solver.text import _, ngettext, words


def colour(stored: StoredMatch) -> Colour:
    if stored.match.winner is None:
        return Colour.GREY
    return Colour.GREEN if stored.verdict else Colour.RED


def lines(stored: StoredMatch) -> list[str]:
    return list(filter(None, [_result(stored), _counted(stored), _progress(stored)]))


def _result(stored: StoredMatch) -> str:
    match, players = stored.match, names.of_seats(stored)
    if match.ending is Ending.CANCELLED:
        return _("An admin ended this game.")
    if match.winner is None:
        return words.sentences(match.position.wording.ending(), _("**It is a draw.**"))
    loser = players[1 - match.winner]
    if match.ending is Ending.RESIGNED:
        reason = _("**{player}** resigned.", player=loser)
    elif match.ending is Ending.ABANDONED:
        reason = _("**{player}** made no move for {hours} hours.", player=loser, hours=IDLE_HOURS)
    elif match.ending is Ending.CLAIMED:
        reason = _("**{player}** made no move for {minutes} minutes.", player=loser, minutes=CLAIM_MINUTES)
    else:
        reason = match.position.wording.ending()
    return words.sentences(reason, _("**{player} wins!**", player=players[match.winner]))


def _counted(stored: StoredMatch) -> str:
    if stored.verdict:
        return _verdict(stored, stored.verdict)
    if stored.match.winner == RIVAL and stored.match.ending is Ending.PLAYED:
        return _("No win to count this time. **Review** shows what went wrong.")
    return _("No win to count this time.")


def _verdict(stored: StoredMatch, verdict: Verdict) -> str:
    policy = stored.policy
    match verdict:
        case Verdict.COUNTED if policy.counts_on is Leaderboard.DUELS:
            return _("This win counts on the duels leaderboard.")
        case Verdict.COUNTED:
            return _("This win counts on the leaderboard.")
        case Verdict.NO_SERVER:
            return _("This win does not count: games in direct messages belong to no server's board.")
        case Verdict.REMOVED if policy.series:
            return _(
                "This win does not count on the wins board: an admin has removed the winner from the boards."
            )
        case Verdict.REMOVED:
            return _("This win does not count: an admin has removed the winner from the boards.")
        case Verdict.RETRY:
            return policy.why_practice() if policy.why_practice else ""
        case Verdict.AIDED if policy.against_bot:
            return _("This win does not count: a hint or an explanation made it practice.")
        case Verdict.AIDED:
            return _("This win does not count: one of the players asked me for help.")
        case Verdict.LEVEL:
            return _("This win does not count: I was not playing perfectly.")
        case Verdict.STAGED:
            return _(
                "This win does not count: this start gave you fewer than {needed} real decisions.",
                needed=eligibility.DECISIONS_NEEDED,
            )
        case Verdict.RULES_CAP:
            return _(
                "This win does not count: {cap} wins under these rules have counted today. "
                "Try other rules, or `/ladder`.",
                cap=eligibility.WINS_A_DAY_PER_RULES,
            )
        case Verdict.DAY_CAP if policy.series:
            return _(
                "This win does not count on the wins board: {cap} wins have counted today, which is the "
                "most.",
                cap=eligibility.WINS_A_DAY,
            )
        case Verdict.DAY_CAP:
            return _(
                "This win does not count: {cap} wins have counted today, which is the most.",
                cap=eligibility.WINS_A_DAY,
            )


def _progress(stored: StoredMatch) -> str:
    if stored.policy.series is Series.DAILY:
        return _daily_progress(stored)
    if stored.rung:
        return _ladder_progress(stored, stored.rung)
    if not _is_stuck(stored):
        return ""
    if _easier(stored):
        return _(
            "These rules keep beating you. Would you like to see the pattern, or to play an easier level?"
        )
    return _("These rules keep beating you. Would you like to see the pattern?")


def _daily_progress(stored: StoredMatch) -> str:
    if not stored.is_clean_win:
        return _("Not solved this time.")
    return ngettext(
        "Solved! Your streak is {count} day.",
        "Solved! Your streak is {count} days.",
        stored.streaks.dailies_solved,
    )


def _ladder_progress(stored: StoredMatch, rung: str) -> str:
    won, run = stored.is_clean_win, stored.run + 1
    if rung == TOP.key:
        return _("Your streak is {wins}.", wins=run) if won else _("Your streak starts again.")
    if not won:
        return _("You keep your rung, and your run of {needed} starts again.", needed=WINS_TO_CLIMB)
    if run < WINS_TO_CLIMB:
        return _("That is {wins} of {needed} wins in a row.", wins=run, needed=WINS_TO_CLIMB)
    number = NUMBERS[rung]
    return _("**You climb to rung {number}: {idea}!**", number=number + 1, idea=RUNGS[number].title())


def _is_stuck(stored: StoredMatch) -> bool:
    return stored.streaks.losses >= LOSSES_BEFORE_HELP


def _easier(stored: StoredMatch) -> Level | None:
    return stored.match.level and opponent.easier(stored.match.level)


def buttons(stored: StoredMatch) -> list[Button]:
    return [button for offer in stored.policy.offers for button in _offered(stored, offer)]


def _offered(stored: StoredMatch, offer: Offer) -> list[Button]:
    id = stored.id
    match offer:
        case Offer.REVIEW:
            beat_the_bot = stored.policy.against_bot and stored.match.winner == PLAYER
            return [Button(_("Review"), actions.REVIEW(id), Style.GREY if beat_the_bot else Style.BLUE)]
        case Offer.REMATCH:
            return [] if stored.private else [Button(_("Rematch"), actions.REMATCH(id, stored.match.level))]
        case Offer.INVITE_AGAIN:
            return [Button(_("Rematch"), actions.INVITE_AGAIN(id))]
        case Offer.SHARE:
            return [Button(_("Share"), actions.SHARE(id), Style.GREEN)]
        case Offer.LESSON:
            return [] if stored.is_clean_win else [Button(_("Lesson"), actions.LESSON(id), Style.BLUE)]
        case Offer.NEXT_DEAL:
            return [Button(_("Next deal"), actions.LADDER(), Style.GREEN)]
        case Offer.HELP_IF_STUCK:
            return _help_buttons(stored) if _is_stuck(stored) else []
    assert_never(offer)


def _help_buttons(stored: StoredMatch) -> list[Button]:
    row = [Button(_("Show the pattern"), actions.LESSON(stored.id), Style.GREEN)]
    if easier := _easier(stored):
        label = _("Play on {level}", level=LEVEL_NAMES[easier]())
        row.append(Button(label, actions.REMATCH(stored.id, easier), Style.GREEN))
    return row
