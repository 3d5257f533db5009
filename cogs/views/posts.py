"""What the bot posts for a member: an invitation to a duel, and a shared daily result."""

from cogs.views import actions, names
from cogs.views.screen import Button, Colour, Screen, Style
from cogs.views.titles import title
from data.invitations import LIFETIME, Invitation
from data.stored_matches import StoredMatch
from solver.core.match import PLAYER
from solver.text import _, ngettext, words


def invitation_screen(invitation: Invitation, id: int, host_name: str) -> Screen:
    host, start = names.shown(host_name), invitation.start
    if invitation.first is None:
        starts = _("You choose who starts.")
    else:
        starts = _("{host} goes first.", host=host) if invitation.first == PLAYER else _("You go first.")
    lines = [
        _("**{host}** invites you to a duel.", host=host),
        start.wording.summary(),
        words.sentences(starts, _("The invitation lapses after {minutes} minutes.", minutes=LIFETIME // 60)),
    ]
    buttons = [
        Button(_("Accept"), actions.ACCEPT(id), Style.GREEN),
        Button(_("Decline"), actions.DECLINE(id)),
    ]
    heading = _("Duel: {game}", game=start.game.title())
    return Screen("\n".join(lines), heading, [buttons], Colour.BLUE, ping=invitation.guest)


def share_screen(daily: StoredMatch, display_name: str) -> Screen:
    """Not the game, who started or how long it took: each would be a clue."""
    name = names.shown(display_name)
    if daily.is_clean_win:
        result = ngettext(
            "✅ **{name}** solved it. Streak: {count} day.",
            "✅ **{name}** solved it. Streak: {count} days.",
            daily.streaks.dailies_solved,
            name=name,
        )
    else:
        result = _("❌ **{name}** did not solve it this time.", name=name)
    colour = Colour.GREEN if daily.is_clean_win else Colour.GREY
    return Screen("\n".join([result, _("Try it with `/daily`.")]), title(daily), colour=colour)
