"""Text for players: marking it for translation, and the numbers, lists and dates inside it."""

from solver.text.translation import N_, NN_, Message, Plural, _, ngettext, pgettext

__all__ = ["NN_", "N_", "Message", "Plural", "_", "ngettext", "pgettext"]
