"""Writes _operations.pyi, the types of every operation and of its result. Usage: write_stubs.py PACKAGE_FOLDER"""
from __future__ import annotations

import importlib
import inspect
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ashta._arguments import Keyword
    from ashta._declarations import Operation
    from ashta._shapes import Choices

HEADER = """\
# Made by write_stubs.py from the operations' declarations.
import builtins
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ._arguments import Path, Position
from ._results import Record, Result
from ._watching import Progress
"""

# A field may be named `list` or `float`, so the built-in types go by their full names.
PLAIN_TYPES = {"flag": "bool", "whole": "int", "digits": "int", "decimal": "float", "text": "str"}


def keyword_type(row: Keyword) -> str:
    if row.name == "fen":
        return "Position"
    plain = {"flag": "bool", "whole": "int", "decimal": "float", "json": "Any"}
    word = "Path" if row.names_files else "str | int"
    return plain.get(row.kind, f"{word} | Iterable[object] | Mapping[str, object]")


class Stubs:
    def __init__(self) -> None:
        self.shapes = importlib.import_module("ashta._shapes")
        self.python_name = importlib.import_module("ashta._arguments").python_name
        # The name of each class, by its base and its body. Objects of one shape share a class.
        self.classes: dict[tuple[str, str], str] = {}

    def class_for(self, choices: Choices, name: str, base: str) -> str:
        lines = []
        for key, field in self.shapes.fields_of(choices).items():
            own = field.choices + ((self.shapes.NULL,) if field.may_be_left_out else ())
            lines.append(f"    {self.python_name(key)}: {self.type_of(own, name + camel_case(key))}\n")
        return self.classes.setdefault((base, "".join(lines) or "    ...\n"), name + base)

    def type_of(self, choices: Choices, name: str) -> str:
        kinds = {shape.kind for shape in choices}
        types = sorted({f"builtins.{text}" for kind, text in PLAIN_TYPES.items() if kind in kinds})
        if items := self.shapes.items_of(choices, "list", "pair"):
            types.append(f"builtins.list[{self.type_of(items, name + 'Item')}]")
        if items := self.shapes.items_of(choices, "dictionary"):
            types.append(f"builtins.dict[builtins.str, {self.type_of(items, name + 'Value')}]")
        if "object" in kinds:
            types.append(self.class_for(choices, name, "Record"))
        return " | ".join(types + ["None"] * ("null" in kinds))

    def function_for(self, operation: Operation) -> str:
        lines = []
        for name, parameter in operation.signature().parameters.items():
            if parameter.kind == parameter.KEYWORD_ONLY and "*" not in lines:
                lines.append("*")
            row = operation.keywords.by_name.get(name)
            kind = keyword_type(row) if row else "Callable[[Progress], object]"
            lines.append(f"{name}: {kind}" + ("" if parameter.default is inspect.Parameter.empty else " | None = ..."))
        name = operation.name
        result = "str" if operation.returns_text else self.class_for(operation.result, camel_case(name), "Result")
        body = textwrap.indent('"""' + operation.docstring().replace("\\", "\\\\") + '\n"""', "    ")
        return f"def {name}(\n" + "".join(f"    {line},\n" for line in lines) + f") -> {result}:\n{body}\n"

    def text(self, operations: list[Operation]) -> str:
        functions = [self.function_for(operation) for operation in operations]
        classes = [f"class {name}({base}):\n{body}" for (base, body), name in self.classes.items()]
        return "\n".join([HEADER, f"__all__ = {[each.name for each in operations]}\n", *classes, *functions])


def camel_case(name: str) -> str:
    return name.title().replace("_", "")


if __name__ == "__main__":
    package = Path(sys.argv[1]).resolve()
    sys.path.insert(0, str(package.parent))
    declared = importlib.import_module("ashta._declarations").OPERATIONS
    (package / "_operations.pyi").write_text(Stubs().text(declared), "utf-8")
