"""Inviting a member to a duel."""

from cogs.core.context import Context, Mode
from cogs.core.options import read_first
from cogs.flows.bookmarking import bookmark
from cogs.flows.starting import offer_to_give_up
from cogs.views import actions
from cogs.views.posts import invitation_screen
from data import invitations
from data.invitations import Invitation
from data.matches import SeatTaken
from data.stored_matches import NO_SERVER
from solver import InputError
from solver.core.position import Position
from solver.text import _


async def invite(ctx: Context, start: Position, first: str, guest: int) -> None:
    if guest == ctx.user:
        raise InputError(_("You cannot duel yourself. Leave out `opponent` to play me."))
    if ctx.server == NO_SERVER:
        raise InputError(_("A duel needs a server channel that both players can see."))
    invitation = Invitation(ctx.server, ctx.channel, ctx.user, guest, start, read_first(first))
    invitation.match()  # refuses a position that cannot be played
    try:
        id = await ctx.db.write(invitations.send, invitation, ctx.name, ctx.now)
    except SeatTaken as taken:
        key = (await bookmark(ctx, start)).key
        await offer_to_give_up(ctx, taken, actions.INVITE(key, first, guest))
        return
    await ctx.show(lambda: invitation_screen(invitation, id, ctx.name), Mode.PUBLIC)
