"""Games between two members, with the bot as referee."""

import math

from cogs.core.client import Cog
from cogs.core.context import Context, Mode
from cogs.core.options import read_first
from cogs.core.routing import Outdated
from cogs.flows import playing
from cogs.flows.bookmarking import bookmark, bookmarked
from cogs.views import actions, names
from cogs.views.screen import Button, Colour, Screen, Style
from data import invitations
from data.invitations import Invitation
from data.matches import SeatTaken
from data.stored_matches import NO_SERVER
from solver import InputError
from solver.competition.eligibility import Kind
from solver.core.match import CLAIM_MINUTES, PLAYER, RIVAL, Ending
from solver.core.position import Position
from solver.games import game_of
from solver.text import words

_GONE = "That invitation has lapsed or been answered. `/challenge` sends a new one."


async def invite(ctx: Context, start: Position, first: str, guest: int) -> None:
    if guest == ctx.user:
        raise InputError("You cannot duel yourself. Leave out `opponent` to play me.")
    if ctx.server == NO_SERVER:
        raise InputError("A duel needs a server channel that both players can see.")
    invitation = Invitation(ctx.server, ctx.channel, ctx.user, guest, start, read_first(first))
    invitation.match()  # refuses a position that cannot be played
    try:
        id = await ctx.db.write(invitations.send, invitation, ctx.name, ctx.now)
    except SeatTaken as taken:
        key = (await bookmark(ctx, start)).key
        await playing.offer_to_give_up(ctx, taken, actions.INVITE(key, first, guest))
        return
    host = names.shown(ctx.name)
    starts = {None: "You choose who starts.", PLAYER: f"{host} goes first.", RIVAL: "You go first."}
    text = (
        f"**{host}** invites you to a duel.\n{words.capital(start.describe())}, {start.rules()}.\n"
        f"{starts[invitation.first]} The invitation lapses after {invitations.LIFETIME // 60} minutes."
    )
    buttons = [Button("Accept", actions.ACCEPT(id), Style.GREEN), Button("Decline", actions.DECLINE(id))]
    await ctx.show(
        Screen(text, f"Duel: {game_of(start).title}", [buttons], Colour.BLUE, ping=guest), Mode.PUBLIC
    )


class Duels(Cog):
    @actions.INVITE.handler
    async def invite_bookmarked(self, ctx: Context, key: str, first: str, guest: int) -> None:
        await invite(ctx, (await bookmarked(ctx, key)).position, first, guest)

    @actions.INVITE_AGAIN.handler
    async def rematch(self, ctx: Context, id: int) -> None:
        stored = await playing.own_match(ctx, id)
        if stored.kind is not Kind.DUEL or min(stored.users) < 0:
            raise Outdated
        await invite(ctx, stored.match.start, "", stored.users[1 - playing.seat_of(ctx, stored)])

    @actions.ACCEPT.handler
    async def accept(self, ctx: Context, id: int) -> None:
        if (await _open_invitation(ctx, id)).guest != ctx.user:
            raise InputError("Only the member who was invited can accept.")
        try:
            stored = await ctx.db.write(invitations.accept, id, ctx.name, ctx.now)
        except SeatTaken as taken:
            who = "You have" if taken.user == ctx.user else "They have"
            raise InputError(
                f"{who} another game open in this channel. Accept again once it is finished or resigned."
            ) from None
        if stored is None:
            raise InputError(_GONE)
        await playing.show_board(ctx, stored, Mode.EDIT)

    @actions.DECLINE.handler
    async def decline(self, ctx: Context, id: int) -> None:
        invitation = await _open_invitation(ctx, id)
        if ctx.user not in (invitation.host, invitation.guest):
            raise InputError("That invitation is for someone else.")
        if not await ctx.db.write(invitations.withdraw, id):
            raise InputError(_GONE)
        verb = "declined" if ctx.user == invitation.guest else "withdrew"
        await ctx.show(Screen(f"**{names.shown(ctx.name)}** {verb} the invitation."), Mode.EDIT)

    @actions.CLAIM.handler
    async def claim(self, ctx: Context, id: int, step: int) -> None:
        if (stored := await playing.clicked_match(ctx, id, step)) is None:
            return
        if stored.match.turn == playing.seat_of(ctx, stored):
            raise InputError("It is your turn. Only the player who is waiting can claim the win.")
        if (wait := stored.moved_at + CLAIM_MINUTES * 60 - ctx.now.running) > 0:
            raise InputError(
                "You can claim the win if they make no move for "
                f"{words.count(math.ceil(wait / 60), 'more minute')}."
            )
        await playing.advance(
            ctx, stored, lambda match: match.forfeited(match.turn, Ending.CLAIMED), Mode.EDIT
        )


async def _open_invitation(ctx: Context, id: int) -> Invitation:
    if invitation := await ctx.db.read(invitations.find, id, ctx.now):
        return invitation
    raise InputError(_GONE)
