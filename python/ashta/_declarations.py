"""Makes a function of each operation that the compiled module declares."""
from __future__ import annotations

import inspect
import json
import textwrap
from collections.abc import Callable
from typing import Any

from . import _core
from ._arguments import RULES, Keywords, refuse
from ._game import Game
from ._results import Result, result_of
from ._shapes import Shape, choices_of
from ._watching import watched

PROGRESS_HELP = "Called with a Progress about ten times a second; whatever it raises stops the work"


class Operation:
    def __init__(self, declared: dict[str, Any]) -> None:
        self.name: str = declared["name"]
        self.summary: str = declared["summary"]
        self.is_command: bool = declared["is_command"]
        self.has_csv: bool = declared["has_csv"]
        self.has_latex: bool = declared["has_latex"]
        self.keywords = Keywords(declared["keywords"])
        self.result = choices_of(Shape.of(declared["result"])) if declared["result"] else ()
        self.returns_text = not self.result and not declared["has_picture"]

    def signature(self) -> inspect.Signature:
        kinds = inspect.Parameter
        parameters = [
            kinds(name, kinds.POSITIONAL_OR_KEYWORD if row.is_positional else kinds.KEYWORD_ONLY,
                  default=kinds.empty if row.is_required else None)
            for name, row in self.keywords.by_name.items()
        ]
        parameters.append(kinds("progress", kinds.KEYWORD_ONLY, default=None))
        return inspect.Signature(sorted(parameters, key=lambda each: (each.kind, each.default is None)))

    def docstring(self) -> str:
        helps = {name: self.keywords.respelt(row.help) for name, row in self.keywords.by_name.items()}
        lines = [
            textwrap.fill(f"{name}: {text}", 100, subsequent_indent="    ")
            for name, text in {**helps, "progress": PROGRESS_HELP}.items()
        ]
        return f"{self.summary}.\n\nArgs:\n" + textwrap.indent("\n".join(lines), "    ")

    def function(self) -> Callable[..., Result | str]:
        signature = self.signature()

        def run(*arguments: object, **keywords: object) -> Result | str:
            try:
                values = dict(signature.bind(*arguments, **keywords).arguments)
            except TypeError as error:
                raise TypeError(f"{self.name}() {error}") from None
            progress = values.pop("progress", None)
            if progress is not None and not callable(progress):
                refuse("progress", progress, "a function")
            values = self._with_rules_of_game(values)
            with self.keywords.in_errors():
                if not self.is_command:
                    body = self.keywords.body(values)
                    output = watched(lambda watch: _core.run_request(self.name, body, watch), progress)
                    return result_of(json.loads(output), self.result, {})
                given = self.keywords.given(values)
                answer = watched(lambda watch: _core.run_command(self.name, given, watch), progress)
            if self.returns_text:
                return answer.take_output()
            return result_of(json.loads(answer.take_output() or "{}"), self.result, self._writers(answer))

        run.__name__ = run.__qualname__ = self.name
        run.__module__ = "ashta"
        run.__doc__ = self.docstring()
        setattr(run, "__signature__", signature)
        return run

    def _writers(self, answer: _core.Answer) -> dict[str, Callable[[], str]]:
        has = {"text": True, "CSV": self.has_csv, "LaTeX": self.has_latex, "picture": answer.has_picture()}
        writers = zip(has, (answer.text, answer.csv, answer.latex, answer.svg))
        return {form: write for form, write in writers if has[form]}

    def _with_rules_of_game(self, values: dict[str, Any]) -> dict[str, Any]:
        """A Game that is given as the position brings its rules, but for those that the call names."""
        game = values.get("fen")
        rules = game.rules if isinstance(game, Game) else {}
        shared = RULES.by_name.keys() & self.keywords.by_name.keys()
        return {**{name: value for name, value in rules.items() if name in shared}, **values}


OPERATIONS = [Operation(declared) for declared in _core.operations()]
