"""The engine, which plays any variant."""
from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from . import _core
from ._arguments import Path, Position, decimal, path_bytes, refuse, text_bytes, whole
from ._errors import Error
from ._game import Game
from ._watching import watched


@dataclass(frozen=True)
class Line:
    """Moves in UCI, and their score for the side to move. `mate` is in moves, and negative if it is mated."""

    line: list[str]
    centipawns: int
    mate: int | None

    @property
    def move(self) -> str | None:
        """None if there is no legal move."""
        return self.line[0] if self.line else None


@dataclass(frozen=True)
class Search(Line):
    """The best line. `alternatives` has the next best, if more `lines` were asked for."""

    depth: int
    nodes: int
    table_hits: int
    seconds: float
    alternatives: list[Line]


def _search_of(found: _core.SearchResult) -> Search:
    others = [Line(other.line, other.centipawns, other.mate) for other in found.alternatives]
    return Search(
        found.line, found.centipawns, found.mate, found.depth, found.nodes, found.table_hits, found.seconds, others
    )


class Engine:
    """Plays any variant, with pieces that it has never seen. One engine makes one search at a time.

    Args:
        hash_megabytes: The size of its hash table
        threads: With more than one, a search cannot be repeated exactly
        tables: A folder of stored tables to use
        values: In pawns, by capital letter, in place of those that it works out from the moves
    """

    def __init__(
        self,
        *,
        hash_megabytes: int = 16,
        threads: int = 1,
        tables: Path | None = None,
        values: Mapping[str, float] | None = None,
    ) -> None:
        values = {} if values is None else values
        if not isinstance(values, Mapping) or not all(map(_is_capital, values)):
            refuse("values", values, 'pawns by capital letter, such as {"N": 3}')
        if tables is not None and not os.path.isdir(path_bytes("tables", tables)):
            refuse("tables", tables, "a folder that exists")
        self._core = _core.Engine(
            whole("hash_megabytes", hash_megabytes, 1),
            whole("threads", threads, 1),
            b"" if tables is None else path_bytes("tables", tables),
            {letter: decimal(letter, value, -100, 100) for letter, value in values.items()},
        )
        self._searching = threading.Lock()

    def search(
        self,
        position: Game | Position,
        *,
        seconds: float = 0,
        depth: int = 0,
        nodes: int = 0,
        mate: int = 0,
        moves: Iterable[object] = (),
        lines: int = 1,
        progress: Callable[[Search], object] | None = None,
    ) -> Search:
        """Searches until the first of its limits, or for a second if it is given none.

        Args:
            position: A Game, or a position of chess
            mate: Looks for a mate in at most this many moves, until it has one or has proved that there is none
            moves: Considers only these
            lines: How many of the best moves get a line and a score
            progress: Called with the result of each finished depth; whatever it raises stops the search
        """
        game = position.copy() if isinstance(position, Game) else Game(position)
        if progress is not None and not callable(progress):
            refuse("progress", progress, "a function")
        if isinstance(moves, str) or not isinstance(moves, Iterable):
            refuse("moves", moves, "a list of moves")
        depth, nodes, mate = whole("depth", depth), whole("nodes", nodes, most=2**63), whole("mate", mate)
        seconds = decimal("seconds", seconds, 0, 86_400) or (0 if depth or nodes or mate else 1)
        texts = [text_bytes("moves", move) for move in moves]
        limits = _core.SearchLimits(depth, nodes, seconds, texts, mate, whole("lines", lines, 1))

        def search_alone(watch: _core.Watch) -> _core.SearchResult:
            if not self._searching.acquire(blocking=False):
                raise Error("this engine is searching already; give each thread its own")
            try:
                return self._core.search(game._core, limits, watch)
            finally:
                self._searching.release()

        return _search_of(watched(search_alone, on_depth=lambda found: progress and progress(_search_of(found))))


def _is_capital(letter: object) -> bool:
    return isinstance(letter, str) and len(letter) == 1 and "A" <= letter <= "Z"
