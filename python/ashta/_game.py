"""A game by any variant's rules."""
from __future__ import annotations

import html
from dataclasses import dataclass
from typing import Any

from . import _core
from ._arguments import RULES, Position, text_bytes
from ._results import image_html


@dataclass(frozen=True)
class Move:
    uci: str
    san: str

    def __str__(self) -> str:
        return self.uci


@dataclass(frozen=True)
class Outcome:
    """`result` is "1-0", "0-1" or "1/2-1/2", and `reason` such as "checkmate" or "repetition"."""

    result: str
    reason: str


class Game:
    """A position and the moves that led to it.

    >>> game = Game(variant="xiangqi")
    >>> game.play("h3e3")

    Args:
        fen: The position to start from (default: the variant's)
        **rules: variant, variants_file, variants, board, pieces, promote, stalemate or move_rule, as in `solve`
    """

    def __init__(self, fen: Position | None = None, **rules: Any) -> None:
        self._rules = {**fen.rules, **rules} if isinstance(fen, Game) else rules
        with RULES.in_errors():
            self._core = _core.Game(RULES.given(self._rules), b"" if fen is None else text_bytes("fen", fen))
        self._start = self.fen()
        self._played: list[bytes] = []

    @property
    def rules(self) -> dict[str, Any]:
        """The keywords that it was made with."""
        return dict(self._rules)

    @property
    def variant(self) -> str:
        return self._core.variant()

    @property
    def white_to_move(self) -> bool:
        return self._core.white_to_move()

    def fen(self) -> str:
        return self._core.fen()

    def legal_moves(self) -> list[Move]:
        """A repetition or the move count decides the outcome, but leaves the moves legal."""
        return [Move(*move) for move in self._core.legal_moves()]

    def in_check(self) -> bool:
        return self._core.in_check()

    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        result, reason = self._core.outcome()
        return Outcome(result, reason) if reason else None

    def play(self, move: object) -> None:
        """In UCI or SAN, or a Move, ours or python-chess's. An illegal one changes nothing."""
        text = text_bytes("move", move)
        self._core.play(text)
        self._played.append(text)

    def take_back(self) -> bool:
        """False if no move has been played."""
        del self._played[-1:]
        return self._core.take_back()

    def copy(self) -> Game:
        other = Game.__new__(Game)
        vars(other).update(vars(self), _core=self._core.copy(), _played=list(self._played))
        return other

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self._start, self._rules, self._played)

    def __repr__(self) -> str:
        return f"Game({self.fen()!r}{''.join(f', {name}={rule!r}' for name, rule in self._rules.items())})"

    def _repr_svg_(self) -> str:
        return self._core.svg()

    def _repr_html_(self) -> str:
        # The FEN has what the picture lacks: the side to move, and any men in hand.
        return f"{image_html(self._core.svg())}<pre>{html.escape(self.fen())}</pre>"


def _replayed(start: str, rules: dict[str, Any], moves: list[bytes]) -> Game:
    game = Game(start, **rules)
    for move in moves:
        game.play(move)
    return game
