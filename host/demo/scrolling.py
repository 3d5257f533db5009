"""Bringing each new message into view, which SimCord's page does only now and then."""

from typing import Any

import simcord


def follow_new_messages(preview: simcord.Preview) -> None:
    """A page scrolls to its target message. No public call sets that for a page that is already open."""
    publish = preview._publish
    newest_shown: dict[tuple[str, int], int] = {}

    def publish_at_newest(page: Any, **options: Any) -> None:
        if history := preview.channel.history(viewer=page.viewer):
            view, newest = (page.id, page.viewer.id), history[-1].id
            if newest > newest_shown.get(view, newest):
                page.target_id, page.window_end_id = newest, None
            newest_shown[view] = newest
        publish(page, **options)

    preview._publish = publish_at_newest  # type: ignore[method-assign]
