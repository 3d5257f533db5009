"""Kayles in words."""

from solver.core.wording import Phrase, Verb, Wording
from solver.games.kayles.rules import Kayles
from solver.text import N_, _, ngettext, words
from solver.text.summaries import stretches

MOST_LISTED_ROWS = 8

KNOCK_DOWN = Verb(
    brief=N_("knock down {move}"),
    instruction=N_("knock down {move}, leaving {result}"),
    played=N_("**{player}** knocked down {move}, leaving {result}."),
    you_try=N_("You knock down {move}, leaving {result}."),
    they_try=N_("Suppose they knock down {move}, leaving {result}."),
    exchange=N_("If you knock down {move}, they knock down {reply}."),
    punishment=N_("If you knock down {move}, they knock down {reply}, leaving {result}."),
    your_mistake=N_("On your move {number} you knocked down {move}."),
    their_mistake=N_("On their move {number} they knocked down {move}."),
    would_have_won=N_("Knocking down {move} would have left {result}."),
)


class KaylesWording(Wording[Kayles]):
    """Rows of numbered pins."""

    def describe(self) -> str:
        rows = self.state.rows
        pins = ngettext("{count} pin", "{count} pins", sum(rows))
        if len(rows) > MOST_LISTED_ROWS:
            return ngettext("{pins} in {count} row", "{pins} in {count} rows", len(rows), pins=pins)
        if len(rows) > 1:
            return _("rows of {lengths}", lengths=words.listing(rows))
        return pins

    def rules(self) -> str:
        return _("knock down one pin or two neighbours, last pin wins")

    def phrase(self, move: str) -> Phrase:
        pins = ngettext("pin {numbers}", "pins {numbers}", len(self.state.hit(move)), numbers=move)
        return Phrase(KNOCK_DOWN, pins, KaylesWording(self.state.after(move)).describe())

    def choices(self) -> str:
        standing = stretches(pin for row in self.state.standing() for pin in row)
        if pair := next((move for move in self.state.legal_moves() if "-" in move), None):
            return _(
                "You can knock down any one of {pins}, or two neighbours like `{pair}`.",
                pins=standing,
                pair=pair,
            )
        return _("You can knock down any one of {pins}.", pins=standing)

    def ending(self) -> str:
        return _("The last pin is down.")
