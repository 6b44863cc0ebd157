"""Exact answers about games on a grid.

>>> import ashta
>>> ashta.solve("KXvK", pieces={"X": "BN"}).white.longest_win
17

Each operation of the `ashta` command is a function here, with its flags as keywords: `army list` is
`army_list`. `Game` plays by any variant's rules, `Engine` searches, and `Prober` reads solved tables.
"""
from . import _core, _operations
from ._arguments import Position as Position
from ._engine import Engine as Engine, Line as Line, Search as Search
from ._errors import (
    DamagedTable as DamagedTable,
    Error as Error,
    InputError as InputError,
    Notice as Notice,
    ResourceError as ResourceError,
)
from ._game import Game as Game, Move as Move, Outcome as Outcome
from ._operations import *
from ._prober import Prober as Prober
from ._scores import Positions as Positions, RuleScore as RuleScore, Score as Score, Scores as Scores
from ._results import Record as Record, Result as Result
from ._watching import Progress as Progress

__version__: str = _core.version
__all__ = [
    "DamagedTable", "Engine", "Error", "Game", "InputError", "Line", "Move", "Notice", "Outcome", "Positions",
    "Position", "Prober", "Progress", "Record", "ResourceError", "Result", "RuleScore", "Score", "Scores", "Search",
]
__all__ += _operations.__all__
