"""What any interaction proves: its user's name, that the server is in use, and that the bot is up."""

from sqlite3 import Connection

from data import members, servers, uptime


def is_news(db: Connection, user: int, server: int, name: str) -> bool:
    """A read, so that most interactions need no write. Nothing is kept about someone who has not played."""
    return members.name_of(db, user, server) not in (None, name) or servers.is_due_for_erasure(db, server)


def note(db: Connection, user: int, server: int, name: str, today: int) -> None:
    members.rename(db, user, server, name)
    servers.note_in_use(db, server)
    uptime.note_up(db, today)
