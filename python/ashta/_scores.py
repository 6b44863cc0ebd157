"""What a Prober gives."""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._prober import Prober


@dataclass(frozen=True)
class Score:
    """For the side to move: "win", "draw" or "loss", and the plies to mate, which are negative for a loss."""

    category: str
    dtm: int


class Scores(list[Score | None]):
    """A score for each position, or None where there is none."""

    def to_dict(self) -> dict[str, list[Any]]:
        """Columns for a data frame."""
        return {
            "category": [score.category if score else "unknown" for score in self],
            "dtm": [score and score.dtm for score in self],
        }


@dataclass(frozen=True)
class RuleScore:
    """Under a move-count rule. The category may also be "cursed-win" or "blessed-loss"."""

    category: str
    dtz: int


@dataclass(frozen=True, eq=False)
class Positions:
    """Positions of one ending, a row of each array for each.

    Attributes:
        men: A letter for each column of `squares`, as in a FEN: "KRk"
        squares: Counted along each rank, from a1 = 0
        result: 1, 0 or -1, as the side to move wins, draws or loses
    """

    men: str
    squares: NDArray[Any]
    white_to_move: NDArray[Any]
    result: NDArray[Any]
    dtm: NDArray[Any]
    _prober: Prober = field(repr=False)

    def __len__(self) -> int:
        return len(self.dtm)

    def fens(self) -> list[str]:
        rows = zip(self.squares.tolist(), self.white_to_move.tolist())
        return [self._prober._tables.fen(self.men.encode(), squares, is_white) for squares, is_white in rows]

    def to_dict(self) -> dict[str, NDArray[Any]]:
        """Columns for a data frame. A man's is named by its letter, and a second of the kind as in "N2"."""
        columns = {}
        for nth, letter in enumerate(self.men):
            number = self.men.count(letter, 0, nth + 1)
            columns[letter if number == 1 else f"{letter}{number}"] = self.squares[:, nth]
        return {**columns, "white_to_move": self.white_to_move, "result": self.result, "dtm": self.dtm}
