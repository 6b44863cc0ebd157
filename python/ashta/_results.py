"""An operation's JSON as objects. They are dataclasses, so a list of them goes straight into a data frame."""
from __future__ import annotations

import base64
import dataclasses
import functools
import html
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ._arguments import python_name
from ._errors import InputError
from ._shapes import Choices, fields_of, items_of


class Record:
    """Has the fields of a JSON object as attributes. One that the JSON may leave out is then None."""

    _keys: tuple[str, ...] = ()
    _left_out: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """As `--json` prints it."""
        return {key: _plain(getattr(self, python_name(key))) for key in self._keys}

    def __reduce__(self) -> tuple[Any, ...]:
        values = [getattr(self, python_name(key)) for key in self._keys]
        return _record, (isinstance(self, Result), self._keys, self._left_out, values)


class Result(Record):
    """What an operation returns. `print` shows it as the command does, and a notebook draws it."""

    # By format. Each is written when it is asked for, since most never are.
    _writers: dict[str, Callable[[], str]]

    def __str__(self) -> str:
        return self._written("text").rstrip("\n") if "text" in self._writers else repr(self)

    def to_csv(self) -> str:
        return self._written("CSV")

    def to_latex(self) -> str:
        return self._written("LaTeX")

    def to_svg(self) -> str:
        return self._written("picture")

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if "picture" in self._writers else None

    def _repr_html_(self) -> str | None:
        if "text" not in self._writers:
            return None
        return image_html(self._repr_svg_()) + f"<pre>{html.escape(str(self))}</pre>"

    def __reduce__(self) -> tuple[Any, ...]:
        writers = {}
        for form, write in self._writers.items():
            with suppress(InputError):
                writers[form] = functools.partial(str, write())
        return (*super().__reduce__(), {"_writers": writers})

    def _written(self, form: str) -> str:
        if form not in self._writers:
            raise InputError(f"this result has no {form}")
        return self._writers[form]()


class _Digits(int):
    """A count that the JSON has as text, since it may pass 2**53."""


def image_html(svg: str | None) -> str:
    """As an image, so that its style sheet stays out of the notebook's."""
    if svg is None:
        return ""
    return f'<img alt="A diagram" src="data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}">'


def _plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, _Digits):
        return str(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value


@functools.cache
def _record_class(is_result: bool, keys: tuple[str, ...], left_out: tuple[str, ...]) -> type:
    base = Result if is_result else Record
    namespace: dict[str, Any] = dict.fromkeys(map(python_name, left_out))
    namespace.update(_keys=keys, _left_out=left_out)
    return dataclasses.make_dataclass(base.__name__, map(python_name, keys), bases=(base,), namespace=namespace)


def _record(is_result: bool, keys: tuple[str, ...], left_out: tuple[str, ...], values: list[Any]) -> Any:
    return _record_class(is_result, keys, left_out)(*values)


def _decoded(value: Any, choices: Choices, is_result: bool = False) -> Any:
    if isinstance(value, list):
        items = items_of(choices, "list", "pair")
        return [_decoded(item, items) for item in value]
    if isinstance(value, str) and any(shape.kind == "digits" for shape in choices):
        return _Digits(value)
    if not isinstance(value, dict):
        return value
    if items := items_of(choices, "dictionary"):
        return {key: _decoded(item, items) for key, item in value.items()}
    fields = fields_of(choices)
    left_out = tuple(key for key, field in fields.items() if field.may_be_left_out and key not in value)
    values = [_decoded(item, fields[key].choices) for key, item in value.items()]
    return _record(is_result, tuple(value), left_out, values)


def result_of(json: dict[str, Any], choices: Choices, writers: dict[str, Callable[[], str]]) -> Result:
    result: Result = _decoded(json, choices, is_result=True)
    result._writers = writers
    return result
