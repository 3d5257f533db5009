"""Kayles in words."""

from solver.core import limits
from solver.core.wording import Phrase, Verb, Wording
from solver.games.kayles.rules import ONE_OR_TWO, Kayles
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
        if self.state.is_circle:
            return ngettext("a ring of {count} pin", "a ring of {count} pins", rows[0])
        if len(rows) > MOST_LISTED_ROWS:
            return ngettext("{pins} in {count} row", "{pins} in {count} rows", len(rows), pins=pins)
        if len(rows) > 1:
            return _("rows of {lengths}", lengths=words.listing(rows))
        return pins

    def describe_range(self, low: int, high: int) -> str:
        if self.state.ring:
            return _("rings of {low} to {high} pins", low=low, high=high)
        return _("rows of {low} to {high} pins", low=low, high=high)

    def rules(self) -> str:
        allowed = self.state.amounts
        if allowed == ONE_OR_TWO:
            return _("knock down one pin or two neighbours, last pin wins")
        if allowed == range(1, limits.MOVE_SIZE + 1):
            return _("knock down any number of neighbouring pins, last pin wins")
        return ngettext(
            "knock down {amounts} pin, last move wins",
            "knock down {amounts} neighbouring pins, last move wins",
            allowed[-1],
            amounts=stretches(allowed),
        )

    def phrase(self, move: str) -> Phrase:
        pins = ngettext("pin {numbers}", "pins {numbers}", len(self.state.hit(move)), numbers=move)
        return Phrase(KNOCK_DOWN, pins, KaylesWording(self.state.after(move)).describe())

    def choices(self) -> str:
        state = self.state
        longer = next((move for move in state.legal_moves() if "-" in move), None)
        standing = stretches(sorted(state.number(place) for row in state.standing for place in row))
        if longer is None:
            return _("You can knock down any one of {pins}.", pins=standing)
        if state.amounts == ONE_OR_TWO:
            return _(
                "You can knock down any one of {pins}, or two neighbours like `{pair}`.",
                pins=standing,
                pair=longer,
            )
        return _(
            "You can knock down {amounts} neighbouring pins, like `{move}`. Choose from {pins}.",
            amounts=stretches(state.amounts_up_to(max(state.rows))),
            move=longer,
            pins=standing,
        )

    def ending(self) -> str:
        if self.state.standing:
            return _("Too few pins stand together for a move.")
        return _("The last pin is down.")

    def why_no_game(self) -> str:
        if self.state.standing:
            return words.sentences(self.ending(), _("Choose another `position` or other `moves`."))
        return super().why_no_game()
