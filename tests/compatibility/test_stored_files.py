"""A released migration has run on hosts' databases, and a sample stands for them, so neither may change."""

from hashlib import sha256

import pytest

from tests.support.released import BEHIND_THE_CONTROLS, ROOT, SAMPLE, SAMPLE_EXPORT


def digest(path):
    """Of the text, so that a checkout's line endings do not matter."""
    return sha256(path.read_text("utf-8").encode()).hexdigest()


def test_the_first_migration_is_unchanged():
    (migration,) = (ROOT / "data").rglob("001_initial.sql")
    assert digest(migration) == "84e7ef451fbdaf704959e060add10b291eb3b72b0250de513da71aa30a60cf0d"


@pytest.mark.parametrize(
    ("sample", "released"),
    [
        (SAMPLE, "181aad2973063342eb87f16578b4fd76bb3d9e8f0b8f1492aeb006ed8f020537"),
        (SAMPLE_EXPORT, "6c283b184a82978f32ee0fb6c143ab0d6b7d3c0713e3f2169f0d45a3164ba0a6"),
        (BEHIND_THE_CONTROLS, "4f3450a707ef20395503465d26bdec6a40ae3215d2714d3cb52eb812ec8acdd9"),
    ],
    ids=["1.sql", "1.jsonl", "controls-1.sql"],
)
def test_the_samples_are_unchanged(sample, released):
    assert digest(sample) == released
