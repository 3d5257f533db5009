"""Games between two members, with the bot as referee."""

import math

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.flows import finding, playing
from cogs.flows.bookmarking import bookmarked
from cogs.flows.inviting import invite
from cogs.views import actions, names
from cogs.views.custom_ids import Outdated
from cogs.views.screen import Screen
from data import invitations
from data.invitations import CouldCopyTheBot, Invitation
from data.matches import SeatTaken
from solver import InputError
from solver.competition.kinds import Offer
from solver.core.match import CLAIM_MINUTES, Ending
from solver.text import N_, _, ngettext

_GONE = N_("That invitation has lapsed or been answered. `/challenge` sends a new one.")
_YOUR_SEAT_IS_TAKEN = N_(
    "You have another game open in this channel. Accept again once it is finished or resigned."
)
_THEIR_SEAT_IS_TAKEN = N_(
    "They have another game open in this channel. Accept again once it is finished or resigned."
)
_COULD_COPY = N_(
    "One of you has a game open against me under the same rules, and could copy my moves. "
    "Accept again once it is finished."
)


class Duels(Cog):
    """Answers invitations, and claims against a player who has stopped moving."""

    @actions.INVITE.handler
    async def invite_bookmarked(self, ctx: Context, key: str, first: str, guest: int) -> None:
        await invite(ctx, (await bookmarked(ctx, key)).position, first, guest)

    @actions.INVITE_AGAIN.handler
    async def rematch(self, ctx: Context, id: int) -> None:
        stored = await finding.own_match(ctx, id)
        if Offer.INVITE_AGAIN not in stored.policy.offers or min(stored.users) < 0:
            raise Outdated
        await invite(ctx, stored.match.start, "", stored.users[1 - finding.seat_of(ctx, stored)])

    @actions.ACCEPT.handler
    async def accept(self, ctx: Context, id: int) -> None:
        if (await _open_invitation(ctx, id)).guest != ctx.user:
            raise InputError(_("Only the member who was invited can accept."))
        try:
            stored = await ctx.db.write(invitations.accept, id, ctx.name, ctx.now)
        except SeatTaken as taken:
            raise InputError(
                _YOUR_SEAT_IS_TAKEN() if taken.user == ctx.user else _THEIR_SEAT_IS_TAKEN()
            ) from None
        except CouldCopyTheBot:
            raise InputError(_COULD_COPY()) from None
        if stored is None:
            raise InputError(_GONE())
        await playing.show_board(ctx, stored, Mode.EDIT)

    @actions.DECLINE.handler
    async def decline(self, ctx: Context, id: int) -> None:
        invitation = await _open_invitation(ctx, id)
        if ctx.user not in (invitation.host, invitation.guest):
            raise InputError(_("That invitation is for someone else."))
        if not await ctx.db.write(invitations.withdraw, id):
            raise InputError(_GONE())
        if ctx.user == invitation.guest:
            news = N_("**{name}** declined the invitation.")
        else:
            news = N_("**{name}** withdrew the invitation.")
        await ctx.show(lambda: Screen(news(name=names.shown(ctx.name))), Mode.EDIT)

    @actions.CLAIM.handler
    async def claim(self, ctx: Context, id: int, step: int) -> None:
        if (stored := await playing.clicked_match(ctx, id, step)) is None:
            return
        if stored.match.turn == finding.seat_of(ctx, stored):
            raise InputError(_("It is your turn. Only the player who is waiting can claim the win."))
        if (wait := stored.moved_at + CLAIM_MINUTES * 60 - ctx.now.running) > 0:
            raise InputError(
                ngettext(
                    "You can claim the win if they make no move for {count} more minute.",
                    "You can claim the win if they make no move for {count} more minutes.",
                    math.ceil(wait / 60),
                )
            )
        await playing.advance(
            ctx, stored, lambda match: match.forfeited(match.turn, Ending.CLAIMED), Mode.EDIT
        )


async def _open_invitation(ctx: Context, id: int) -> Invitation:
    if invitation := await ctx.db.read(invitations.find, id, ctx.now):
        return invitation
    raise InputError(_GONE())
