import sys

import pytest

from tests.support.bot_process import Host

if sys.platform != "linux":  # these tests send signals and read /proc
    collect_ignore_glob = ["test_running.py", "test_health.py"]


@pytest.fixture
async def host(tmp_path):
    async with Host(tmp_path) as host:
        yield host
