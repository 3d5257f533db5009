"""The set-up of a process that builds slow tables for another."""

import os
import signal
import sys
import threading
from multiprocessing.connection import Connection, wait


def begin(lifeline: Connection) -> None:
    """Exit as soon as the other end of `lifeline` closes, as it does even if the parent is killed."""

    def watch() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    if sys.platform != "win32":
        os.nice(10)  # so that other players' moves come first
    threading.Thread(target=watch, daemon=True).start()
