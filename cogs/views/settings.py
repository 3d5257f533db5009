"""A server's settings, as its managers see them."""

from cogs.views import actions, names
from cogs.views.screen import Button, Screen
from data.calendar import Moment
from data.settings import Settings
from solver.text import _
from solver.text.languages import NAMES


def settings_screen(settings: Settings, now: Moment) -> Screen:
    hour, time = f"{settings.daily_hour:02}:00", f"{now.time_in(settings.timezone):%H:%M}"
    if settings.daily_channel:
        post = _(
            "**Daily post:** in {channel}, at {time}.",
            channel=names.channel(settings.daily_channel),
            time=hour,
        )
    else:
        post = _("**Daily post:** off. Set `daily_channel` to turn it on.")
    lines = [
        post,
        _(
            "**Time zone:** `{zone}`, where it is {time} now.",
            zone=settings.timezone,
            time=time,
        ),
        _(
            "**Language of public messages:** {language}.",
            language=NAMES.get(settings.language or "") or _("each member's own"),
        ),
        _("To change one, give its option to `/admin settings`."),
    ]
    stop = [Button(_("Stop the daily post"), actions.STOP_DAILY_POST())] if settings.daily_channel else []
    return Screen("\n".join(lines), rows=[stop])
