"""The types of the operations' JSON, as src/operations/json.hpp records them."""
from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True, eq=False)
class Shape:
    kind: str
    name: str
    parts: tuple[Shape, ...]

    @staticmethod
    def of(described: tuple[str, str, list[Any]]) -> Shape:
        kind, name, parts = described
        return Shape(kind, name, tuple(map(Shape.of, parts)))


# A value has any one of these. None of them is "optional" or "either"; NULL stands for null.
Choices = tuple[Shape, ...]
NULL = Shape("null", "", ())


class Field(NamedTuple):
    choices: Choices
    may_be_left_out: bool


def choices_of(*shapes: Shape) -> Choices:
    choices: Choices = ()
    for shape in shapes:
        choices += choices_of(*shape.parts) if shape.kind in ("optional", "either") else (shape,)
        choices += (NULL,) if shape.kind == "optional" else ()
    return choices


@functools.cache
def items_of(choices: Choices, *kinds: str) -> Choices:
    """What the lists, pairs or dictionaries among the choices hold."""
    return choices_of(*(part for shape in choices if shape.kind in kinds for part in shape.parts))


def _fields_in(part: Shape, may_be_left_out: bool) -> Iterator[tuple[Shape, bool]]:
    if part.kind == "field":
        yield part, may_be_left_out
    else:
        for inner in part.parts:
            yield from _fields_in(inner, may_be_left_out or part.kind == "optional")


@functools.cache
def fields_of(choices: Choices) -> dict[str, Field]:
    """Those of all the objects among the choices, merged by name."""
    fields: dict[str, Field] = {}
    for shape in choices:
        for field, may_be_left_out in _fields_in(shape, False) if shape.kind == "object" else ():
            known = fields.get(field.name, Field((), False))
            fields[field.name] = Field(
                known.choices + choices_of(*field.parts), known.may_be_left_out or may_be_left_out
            )
    return fields
