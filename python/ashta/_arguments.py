"""Checks Python's values, and turns them into the bytes and words that the compiled module reads."""
from __future__ import annotations

import json
import keyword
import numbers
import os
import re
import reprlib
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, NoReturn, Protocol, Union

from . import _core
from ._errors import InputError, ResourceError


class HasFen(Protocol):
    def fen(self) -> str:
        ...


Position = Union[str, HasFen]
Path = Union[str, bytes, "os.PathLike[str]"]


def refuse(name: str, value: object, wanted: str) -> NoReturn:
    raise InputError(f"{name} {' '.join(reprlib.repr(value).split())}: give {wanted}")


def flag(name: str, value: object) -> bool:
    if not isinstance(value, Hashable) or value not in (True, False):
        refuse(name, value, "True or False")
    return bool(value)


def whole(name: str, value: object, least: int = 0, most: int = 2**31 - 1) -> int:
    if not isinstance(value, numbers.Integral) or not least <= int(value) <= most:
        refuse(name, value, f"a whole number from {least} to {most:,}")
    return int(value)


def decimal(name: str, value: object, least: float, most: float) -> float:
    if not isinstance(value, numbers.Real) or value < least or not value <= most:
        refuse(name, value, f"a number from {least:g} to {most:g}")
    return float(value)


def text_bytes(name: str, value: object) -> bytes:
    """Takes a text, a number, a position that has `fen()`, or a move that has `uci`."""
    for form in () if isinstance(value, str) else ("fen", "uci"):
        if hasattr(value, form):
            value = getattr(value, form)
            value = value() if callable(value) else value
            break
    if isinstance(value, (str, numbers.Real)):
        return str(value).encode("utf-8", "replace")
    return value if isinstance(value, bytes) else refuse(name, value, "a text")


def path_bytes(name: str, value: object) -> bytes:
    if isinstance(value, (str, bytes, os.PathLike)):
        with suppress(UnicodeError):
            if b"\0" not in (path := os.fsencode(value)):
                return path
    refuse(name, value, "a path")


def python_name(field: str) -> str:
    return field + "_" if keyword.iskeyword(field) else field


@dataclass(frozen=True)
class Keyword:
    """One row of an operation's declaration."""

    name: str
    flag: str
    value_name: str
    kind: str
    help: str
    is_required: bool
    takes_many: bool
    names_files: bool
    separators: str

    @property
    def is_positional(self) -> bool:
        return self.flag[:1].isupper() or (self.is_required and not self.flag)

    def words(self, value: Any) -> list[bytes]:
        if self.kind == "flag":
            return [b"1" if flag(self.name, value) else b"0"]
        if self.kind == "json":
            return [json.dumps(value, default=self._plain).encode()]
        if self.value_name == "SIZE" and isinstance(value, numbers.Integral):
            value = f"{whole(self.name, value, 1, 2**62) / 1024:f}K"
        elif self.value_name == "WxH" and isinstance(value, tuple):
            value = "x".join(map(str, value))
        is_many = self.kind == "list" or self.takes_many
        if isinstance(value, Mapping):
            pairs = [f"{key}={item}" for key, item in value.items()]
            value = pairs if is_many else ",".join(pairs)
        elif isinstance(value, str) and self.kind == "list" and self.separators:
            value = [word for word in re.split(f"[{re.escape(self.separators)}]", value) if word]
        to_bytes = path_bytes if self.names_files else text_bytes
        if isinstance(value, (str, bytes)) or not isinstance(value, Iterable):
            return [to_bytes(self.name, value)]
        words = [to_bytes(self.name, item) for item in value]
        return words if is_many else [b",".join(words)]

    def field(self, value: Any) -> object:
        """As a request's JSON has it."""
        words = [word.decode("utf-8", "replace") for word in self.words(value)]
        if self.kind == "json":
            return json.loads(words[0])
        return words if self.kind == "list" else " ".join(words)

    def _plain(self, value: Any) -> object:
        return value.tolist() if hasattr(value, "tolist") else refuse(self.name, value, "lists and numbers")


class Keywords:
    """The keywords of an operation, or those of the rules."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        self.by_name = {python_name(row["name"]): Keyword(**row) for row in rows}
        assert len(self.by_name) == len(rows), "two rows have one keyword"

    def given(self, values: Mapping[str, object]) -> dict[str, list[bytes]]:
        return {row.name: row.words(value) for row, value in self._rows(values)}

    def body(self, values: Mapping[str, object]) -> str:
        return json.dumps({row.name: row.field(value) for row, value in self._rows(values)})

    def respelt(self, text: str) -> str:
        """With `no_save` where the command would say `--no-save`."""
        names = {row.flag: name for name, row in self.by_name.items()}
        return re.sub(r"--[a-z-]+", lambda flag: names.get(flag[0], flag[0]), text)

    @contextmanager
    def in_errors(self) -> Iterator[None]:
        try:
            yield
        except (InputError, ResourceError) as error:
            error.args = (self.respelt(str(error)),)
            raise

    def _rows(self, values: Mapping[str, object]) -> Iterator[tuple[Keyword, object]]:
        for name, value in values.items():
            if name not in self.by_name:
                raise TypeError(f"unexpected keyword argument {name!r}; the rules are {', '.join(self.by_name)}")
            if value is not None:
                yield self.by_name[name], value
            elif self.by_name[name].is_required:
                raise InputError(f"{name} is missing")


RULES = Keywords(_core.rule_keywords())
