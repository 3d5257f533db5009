"""Games between two members, with the bot as referee."""

import math

from cogs.core.client import Cog
from cogs.core.context import Mode, Visit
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


async def invite(visit: Visit, start: Position, first: str, guest: int) -> None:
    if guest == visit.user:
        raise InputError("You cannot duel yourself. Leave out `opponent` to play me.")
    if visit.server == NO_SERVER:
        raise InputError("A duel needs a server channel that both players can see.")
    invitation = Invitation(visit.server, visit.channel, visit.user, guest, start, read_first(first))
    invitation.match()  # refuses a position that cannot be played
    try:
        id = await visit.db.write(invitations.send, invitation, visit.name, visit.now)
    except SeatTaken as taken:
        key = (await bookmark(visit, start)).key
        await playing.offer_to_give_up(visit, taken, actions.INVITE(key, first, guest))
        return
    host = names.shown(visit.name)
    starts = {None: "You choose who starts.", PLAYER: f"{host} goes first.", RIVAL: "You go first."}
    text = (
        f"**{host}** invites you to a duel.\n{words.capital(start.describe())}, {start.rules()}.\n"
        f"{starts[invitation.first]} The invitation lapses after {invitations.LIFETIME // 60} minutes."
    )
    buttons = [Button("Accept", actions.ACCEPT(id), Style.GREEN), Button("Decline", actions.DECLINE(id))]
    await visit.show(
        Screen(text, f"Duel: {game_of(start).title}", [buttons], Colour.BLUE, ping=guest), Mode.PUBLIC
    )


class Duels(Cog):
    @actions.INVITE.handler
    async def invite_bookmarked(self, visit: Visit, key: str, first: str, guest: int) -> None:
        await invite(visit, (await bookmarked(visit, key)).position, first, guest)

    @actions.INVITE_AGAIN.handler
    async def rematch(self, visit: Visit, id: int) -> None:
        record = await playing.own_match(visit, id)
        if record.kind is not Kind.DUEL or min(record.users) < 0:
            raise Outdated
        await invite(visit, record.match.start, "", record.users[1 - playing.seat_of(visit, record)])

    @actions.ACCEPT.handler
    async def accept(self, visit: Visit, id: int) -> None:
        if (await _open_invitation(visit, id)).guest != visit.user:
            raise InputError("Only the member who was invited can accept.")
        try:
            record = await visit.db.write(invitations.accept, id, visit.name, visit.now)
        except SeatTaken as taken:
            who = "You have" if taken.user == visit.user else "They have"
            raise InputError(
                f"{who} another game open in this channel. Accept again once it is finished or resigned."
            ) from None
        if record is None:
            raise InputError(_GONE)
        await playing.show_board(visit, record, Mode.EDIT)

    @actions.DECLINE.handler
    async def decline(self, visit: Visit, id: int) -> None:
        invitation = await _open_invitation(visit, id)
        if visit.user not in (invitation.host, invitation.guest):
            raise InputError("That invitation is for someone else.")
        if not await visit.db.write(invitations.withdraw, id):
            raise InputError(_GONE)
        verb = "declined" if visit.user == invitation.guest else "withdrew"
        await visit.show(Screen(f"**{names.shown(visit.name)}** {verb} the invitation."), Mode.EDIT)

    @actions.CLAIM.handler
    async def claim(self, visit: Visit, id: int, step: int) -> None:
        if (record := await playing.clicked_match(visit, id, step)) is None:
            return
        if record.match.turn == playing.seat_of(visit, record):
            raise InputError("It is your turn. Only the player who is waiting can claim the win.")
        if (wait := record.moved_at + CLAIM_MINUTES * 60 - visit.now.running) > 0:
            raise InputError(
                "You can claim the win if they make no move for "
                f"{words.count(math.ceil(wait / 60), 'more minute')}."
            )
        await playing.advance(
            visit, record, lambda match: match.forfeited(match.turn, Ending.CLAIMED), Mode.EDIT
        )


async def _open_invitation(visit: Visit, id: int) -> Invitation:
    if invitation := await visit.db.read(invitations.find, id, visit.now):
        return invitation
    raise InputError(_GONE)
