"""Noughts and crosses in words."""

from solver.core.rules import Outcome
from solver.core.wording import Phrase, Verb, Wording
from solver.games.tictactoe.rules import TicTacToe
from solver.text import N_, _, words

PLAY = Verb(
    brief=N_("play {move}"),
    instruction=N_("play {move}"),
    played=N_("**{player}** played {move}."),
    you_try=N_("You play {move}."),
    they_try=N_("Suppose they play {move}."),
    exchange=N_("If you play {move}, they play {reply}."),
    punishment=N_("If you play {move}, they play {reply}."),
    your_mistake=N_("On your move {number} you played {move}."),
    their_mistake=N_("On their move {number} they played {move}."),
    would_have_won=N_("Playing {move} would have kept the win."),
    would_have_drawn=N_("Playing {move} would have held the draw."),
)


class TicTacToeWording(Wording[TicTacToe]):
    """A board of X and O."""

    def describe(self) -> str:
        if self.state.is_over:
            return _("noughts and crosses")
        return _("noughts and crosses with {sign} to play", sign=self.state.signs[0].upper())

    def rules(self) -> str:
        return _("three in a line wins")

    def phrase(self, move: str) -> Phrase:
        return Phrase(PLAY, move)

    def choices(self) -> str:
        return _("You can play {squares}.", squares=words.alternatives(self.state.legal_moves()))

    def ending(self) -> str:
        if self.state.final_outcome() is Outcome.DRAW:
            return _("The board is full.")
        return _("{sign} has three in a line.", sign=self.state.signs[1].upper())
