"""Reads solved tables. NumPy is imported only by the calls that take or give arrays."""
from __future__ import annotations

import struct
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, overload

from . import _core
from ._arguments import RULES, Path, Position, flag, path_bytes, refuse, text_bytes, whole
from ._game import Move
from ._watching import watched

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

# ScoreRow of src/python/prober.cpp, for `struct` and for NumPy.
ROW = struct.Struct("=ib?2x")
ROW_TYPE = {"names": ["dtm", "result", "known"], "formats": ["i4", "i1", "?"], "itemsize": ROW.size}
CATEGORIES = {1: "win", 0: "draw", -1: "loss"}
MOST = 2**64 - 1


@dataclass(frozen=True)
class Score:
    """For the side to move: "win", "draw" or "loss", and the plies to mate, which are negative for a loss."""

    category: str
    dtm: int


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
    _tables: _core.Tables = field(repr=False)

    def __len__(self) -> int:
        return len(self.dtm)

    def fens(self) -> list[str]:
        rows = zip(self.squares.tolist(), self.white_to_move.tolist())
        return [self._tables.fen(self.men.encode(), squares, is_white) for squares, is_white in rows]

    def to_dict(self) -> dict[str, NDArray[Any]]:
        """Columns for a data frame. A man's is named by its letter, and a second of the kind as in "N2"."""
        columns = {}
        for nth, letter in enumerate(self.men):
            number = self.men.count(letter, 0, nth + 1)
            columns[letter if number == 1 else f"{letter}{number}"] = self.squares[:, nth]
        return {**columns, "white_to_move": self.white_to_move, "result": self.result, "dtm": self.dtm}


class Prober:
    """Looks positions up, and never solves. Threads may share one. Where a table is missing it gives None.

    It looks for each table once, so one that is solved later needs a new Prober.

    Args:
        folder: Where the tables are (default: where `solve` keeps them)
        cache_bytes: The most memory for the blocks that it has read
        **rules: variant, variants_file, variants, board, pieces, promote, stalemate or move_rule, as in `solve`
    """

    def __init__(self, folder: Path | None = None, *, cache_bytes: int = 256 << 20, **rules: Any) -> None:
        path = _core.default_tables_folder() if folder is None else path_bytes("folder", folder)
        with RULES.in_errors():
            self._tables = _core.Tables(path, RULES.given(rules), whole("cache_bytes", cache_bytes, most=MOST))

    def score(self, position: Position) -> Score | None:
        """By the tables that were solved to mate."""
        found = self._tables.score(text_bytes("position", position))
        return found and Score(*found)

    def rule_score(self, position: Position) -> RuleScore | None:
        """With the FEN's clock, by the tables that were solved under `move_rule` or the game's own rule."""
        found = self._tables.rule_score(text_bytes("position", position))
        return found and RuleScore(*found)

    def wdl(self, position: Position) -> int | None:
        """From 2 for a win to -2 for a loss, as Syzygy's. With `move_rule`, as if the clock were at zero."""
        return self._tables.wdl(text_bytes("position", position))

    def best_move(self, position: Position) -> Move | None:
        """By the distance to zeroing with `move_rule`, or else by that to mate. None too if the game is over."""
        found = self._tables.best_move(text_bytes("position", position))
        return Move(*found) if found and found[0] else None

    @overload
    def score_many(
        self, positions: Iterable[Position], *, strict: bool = ..., threads: int = ...
    ) -> list[Score | None]:
        ...

    @overload
    def score_many(
        self, positions: ArrayLike, men: str, white_to_move: ArrayLike = ..., *, strict: bool = ...,
        threads: int = ...
    ) -> NDArray[Any]:
        ...

    def score_many(
        self, positions: Any, men: str | None = None, white_to_move: ArrayLike = True, *, strict: bool = True,
        threads: int = 0
    ) -> list[Score | None] | NDArray[Any]:
        """Scores a list of positions, or with `men` an array that has a row of squares for each.

        An array gives a structured array: `dtm`, `result` (1, 0 or -1), and `known`, which is False where a list
        would have None.

        Args:
            men: A letter for each column, as in a FEN: "KRk". Squares are counted along each rank, from a1 = 0
            white_to_move: For all the rows, or one for each
            strict: Raise InputError for an illegal position. If False, it only gets no score
            threads: The most to use (default: all cores)
        """
        threads, strict = whole("threads", threads), flag("strict", strict)
        if men is not None:
            return self._score_squares(positions, text_bytes("men", men), white_to_move, strict, threads)
        if isinstance(positions, (str, bytes)) or not isinstance(positions, Iterable) or _is_table(positions):
            refuse("positions", positions, 'a list of positions, or an array of squares and its men, such as "KRk"')
        fens = [text_bytes("position", position) for position in positions]
        rows = watched(lambda watch: self._tables.score_fens(fens, strict, threads, watch))
        return [Score(CATEGORIES[result], dtm) if known else None for dtm, result, known in ROW.iter_unpack(rows)]

    def placements(self, material: str) -> int:
        """How many ways there are to put the men on their squares and choose who moves, legal or not."""
        return self._tables.placements(text_bytes("material", material))

    def slice(self, material: str, start: int = 0, stop: int | None = None, *, threads: int = 0) -> Positions:
        """The legal positions among the `placements` from `start` up to `stop`, by default all.

        They are in order of the side to move, White first, and then of each man's square.
        """
        men, threads = text_bytes("material", material), whole("threads", threads)
        first, end = whole("start", start, most=MOST), MOST if stop is None else whole("stop", stop, most=MOST)
        return self._positions(watched(lambda watch: self._tables.slice(men, first, end, threads, watch)))

    def sample(self, material: str, size: int, *, seed: int = 1, threads: int = 0) -> Positions:
        """Legal positions at random, each at most once. They are those that `tables_export` gives."""
        men, threads = text_bytes("material", material), whole("threads", threads)
        size, seed = whole("size", size, most=MOST), whole("seed", seed, most=MOST)
        return self._positions(watched(lambda watch: self._tables.sample(men, size, seed, threads, watch)))

    def _score_squares(
        self, positions: ArrayLike, men: bytes, white_to_move: ArrayLike, strict: bool, threads: int
    ) -> NDArray[Any]:
        import numpy

        given = numpy.asarray(positions)
        if given.ndim != 2 or given.shape[1] != len(men) or given.dtype.kind not in "iu":
            refuse("positions", positions, f"an array of whole numbers with {len(men)} columns, one for each man")
        turns = numpy.asarray(white_to_move)
        if turns.shape not in ((), (len(given),)) or turns.dtype.kind not in "biu":
            refuse("white_to_move", white_to_move, "True or False, or one of them for each row")
        # Clipped, so that a square far off the board does not wrap round onto it.
        limits = numpy.iinfo(numpy.int32)
        in_range = given if numpy.can_cast(given.dtype, numpy.int32) else given.astype(float).clip(-1, limits.max)
        squares = numpy.ascontiguousarray(in_range, numpy.int32).ravel()
        is_white = numpy.ascontiguousarray(numpy.broadcast_to(turns != 0, len(given)), numpy.uint8)
        rows = watched(lambda watch: self._tables.score_squares(men, squares, is_white, strict, threads, watch))
        return _score_array(rows)

    def _positions(self, made: tuple[str, bytearray, bytearray, bytearray]) -> Positions:
        import numpy

        men, squares, turns, rows = made
        scores = _score_array(rows)
        table = numpy.frombuffer(squares, numpy.int32).reshape(-1, len(men))
        return Positions(men, table, numpy.frombuffer(turns, bool), scores["result"], scores["dtm"], self._tables)


def _is_table(positions: object) -> bool:
    return getattr(positions, "ndim", 1) != 1


def _score_array(rows: bytearray) -> NDArray[Any]:
    import numpy

    row_type: Any = ROW_TYPE
    return numpy.frombuffer(rows, numpy.dtype(row_type))
