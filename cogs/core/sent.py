"""Messages that the bot has sent in reply, and can go on editing for a while."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import NamedTuple

from cogs.views.screen import Screen
from data.live_boards import Place

# Discord allows 15 minutes.
_TOKEN_SECONDS = 14 * 60
_CAPACITY = 1000


class Sent(NamedTuple):
    """A reply. Its interaction's token can edit it with no permission, even if it is private."""

    place: Place
    token: str
    at: float

    def has_expired(self, now: float) -> bool:
        return now - self.at > _TOKEN_SECONDS


class SentBoards:
    """The latest reply that showed each open match. Tokens are secrets, so they are never stored."""

    def __init__(self) -> None:
        self._by_match: OrderedDict[int, Sent] = OrderedDict()

    def get(self, match: int) -> Sent | None:
        return self._by_match.get(match)

    def pop(self, match: int) -> Sent | None:
        return self._by_match.pop(match, None)

    def put(self, match: int, sent: Sent) -> None:
        self._by_match[match] = sent
        if len(self._by_match) > _CAPACITY:
            self._by_match.popitem(last=False)


@dataclass
class Post:
    """A puzzle's or a sprint's message, which changes as people play."""

    sent: Sent | None = None
    shown: Screen | None = None
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)


class Posts:
    """The posts that were touched last, by message."""

    def __init__(self) -> None:
        self._by_message: OrderedDict[int, Post] = OrderedDict()

    def __getitem__(self, message: int) -> Post:
        self._by_message[message] = post = self._by_message.pop(message, None) or Post()
        if len(self._by_message) > _CAPACITY:
            self._by_message.popitem(last=False)
        return post
