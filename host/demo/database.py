"""The file that holds the demo's games."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from data import demo
from data.storage import database, file
from data.storage.file import UnusableDatabase
from host.demo.server import SERVER_ID
from host.settings import SettingsError


@contextmanager
def demo_database(typed_path: str | None) -> Iterator[Path]:
    """The file that `--database` names, or else one that is removed afterwards."""
    if typed_path is None:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "demo.db")
    else:
        yield _kept_file(typed_path)


def _kept_file(typed_path: str) -> Path:
    path = Path(os.path.realpath(os.path.expanduser(typed_path)))  # noqa: PTH111 (Path's can raise)
    try:
        if path.is_dir() or typed_path.endswith(("/", "\\")):
            raise SettingsError(f"--database must name a file, but {path} is a folder.")
        if not path.parent.is_dir():
            raise SettingsError(f"There is no folder {path.parent}. Create it, or check --database.")
        if path.exists() and not path.is_file():
            raise SettingsError(f"--database must name an ordinary file, and {path} is not one.")
        is_new = not file.size(path)
    except OSError as error:
        raise SettingsError(f"Cannot use {path}: {error.strerror}.") from None
    if is_new:
        _create(path)
    else:
        _refuse_unless_the_demos(path)
    return path


def _create(path: Path) -> None:
    with closing(file.claim(path)):
        file.prepare(path)
        with closing(database.connect(path)) as db:
            demo.mark(db)


def _refuse_unless_the_demos(path: Path) -> None:
    """A real bot's file would be migrated, have its idle games ended, and see no real server present."""
    has_log = path.with_name(f"{path.name}-wal").exists()
    try:
        with file.reading(path, unchanging=not has_log) as db:
            is_ours = demo.is_only_the_demos(db, SERVER_ID)
    except UnusableDatabase as error:
        cause = str(error).removesuffix(" Check DATABASE_PATH.").removesuffix(" Restore a backup.")
        raise SettingsError(f"{cause} Give --database a new file's name.") from None
    if not is_ours:
        raise SettingsError(
            f"{path} is a real bot's database, so the demo left it alone. Give --database a new file's name."
        )
