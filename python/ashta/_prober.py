"""Reads solved tables. NumPy is imported only by the calls that take or give arrays."""
from __future__ import annotations

import functools
import struct
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import _core
from ._arguments import RULES, Path, Position, flag, path_bytes, refuse, text_bytes, whole
from ._errors import InputError
from ._game import Game, Move
from ._scores import Positions, RuleScore, Score, Scores
from ._watching import watched

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

# ScoreRow of src/python/prober.cpp, for `struct` and for NumPy.
ROW = struct.Struct("=ib?2x")
ROW_TYPE = {"names": ["dtm", "result", "known"], "formats": ["i4", "i1", "?"], "itemsize": ROW.size}
CATEGORIES = {1: "win", 0: "draw", -1: "loss"}
MOST = 2**64 - 1

Found = TypeVar("Found")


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
        self._rules = rules
        self._reopen = functools.partial(Prober, path, cache_bytes=cache_bytes, **rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reopen, ()

    def score(self, position: Position) -> Score | None:
        """By the tables that were solved to mate."""
        found = self._look_up(self._tables.score, position)
        return found and Score(*found)

    def rule_score(self, position: Position) -> RuleScore | None:
        """With the FEN's clock, by the tables that were solved under `move_rule` or the game's own rule."""
        found = self._look_up(self._tables.rule_score, position)
        return found and RuleScore(*found)

    def wdl(self, position: Position) -> int | None:
        """From 2 for a win to -2 for a loss, as Syzygy's. With `move_rule`, as if the clock were at zero."""
        return self._look_up(self._tables.wdl, position)

    def best_move(self, position: Position) -> Move | None:
        """By the distance to zeroing with `move_rule`, or else by that to mate. None too if the game is over."""
        found = self._look_up(self._tables.best_move, position)
        return Move(*found) if found and found[0] else None

    @overload
    def score_many(
        self, positions: Iterable[Position], *, strict: bool = ..., threads: int = ...
    ) -> Scores:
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
    ) -> Scores | NDArray[Any]:
        """Scores a list of positions, or with `men` an array that has a row of squares for each.

        An array gives a structured array: `dtm`, `result` (1, 0 or -1), and `known`, which is False where a list
        would have None.

        Args:
            men: A letter for each column, as "KRk" or "KRvK". Squares are counted along each rank, from a1 = 0
            white_to_move: For all the rows, or one for each
            strict: Raise InputError for an illegal position. If False, it only gets no score
            threads: The most to use (default: all cores)
        """
        threads, strict = whole("threads", threads), flag("strict", strict)
        if men is not None:
            return self._score_squares(positions, _letters(men), white_to_move, strict, threads)
        if isinstance(positions, (str, bytes)) or not isinstance(positions, Iterable) or _is_table(positions):
            refuse("positions", positions, 'a list of positions, or an array of squares and its men, such as "KRk"')
        # A gap in a data frame's column is None or NaN, and so is a bad position like any other.
        fens = [b"" if each is None or isinstance(each, float) else self._fen(each) for each in positions]
        with RULES.in_errors():
            rows = ROW.iter_unpack(watched(lambda watch: self._tables.score_fens(fens, strict, threads, watch)))
        return Scores(Score(CATEGORIES[result], dtm) if known else None for dtm, result, known in rows)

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

    def _fen(self, position: Position) -> bytes:
        if isinstance(position, Game) and _game_named(position.rules) != _game_named(self._rules):
            raise InputError(f"the game has the rules {position.rules}, and this prober {self._rules}")
        return text_bytes("position", position)

    def _look_up(self, read: Callable[[bytes], Found], position: Position) -> Found:
        try:
            return read(self._fen(position))
        except InputError as error:
            raise InputError(RULES.respelt(str(error))) from None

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
        return Positions(men, table, numpy.frombuffer(turns, bool), scores["result"], scores["dtm"], self)


def _game_named(rules: dict[str, Any]) -> dict[str, list[bytes]]:
    """Without the move-count rule, which changes no move."""
    given = RULES.given({**rules, "move_rule": None})
    return {name: words for name, words in given.items() if (name, words) != ("variant", [b"chess"])}


def _letters(men: object) -> bytes:
    """As in a FEN."""
    letters = text_bytes("men", men)
    white, mark, black = letters.partition(b"v")
    return white + black.lower() if mark and black.isupper() else letters


def _is_table(positions: object) -> bool:
    return getattr(positions, "ndim", 1) != 1


def _score_array(rows: bytearray) -> NDArray[Any]:
    import numpy

    row_type: Any = ROW_TYPE
    return numpy.frombuffer(rows, numpy.dtype(row_type))
