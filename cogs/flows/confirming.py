"""Asking before something that cannot simply be taken back."""

from collections.abc import Sequence

from cogs.core.context import Context, Mode
from cogs.views import actions
from cogs.views.screen import Button, Screen, Style


async def ask(ctx: Context, question: str, answers: Sequence[tuple[str, str]], no: str = "Cancel") -> None:
    """Each answer is a label and its action."""
    buttons = [Button(label, action, Style.RED) for label, action in answers]
    await ctx.show(Screen(question, rows=[[*buttons, Button(no, actions.DISMISS())]]), Mode.PRIVATE)
