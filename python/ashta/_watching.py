"""Runs a long call on a thread of its own, so that the caller's can show progress and hear Ctrl-C."""
from __future__ import annotations

import logging
import threading
import warnings
from collections.abc import Callable
from concurrent import futures
from typing import NamedTuple, TypeVar

from . import _core
from ._errors import Notice

Value = TypeVar("Value")

SECONDS_BETWEEN_REPORTS = 0.1


class Progress(NamedTuple):
    """What is being done now, such as "KRBvKR, ply 41", and an estimate of the share that is done."""

    step: str
    fraction: float


def watched(
    work: Callable[[_core.Watch], Value],
    on_progress: Callable[[Progress], object] | None = None,
    on_depth: Callable[[_core.SearchResult], object] | None = None,
) -> Value:
    """Whatever a callback raises stops the work, as Ctrl-C does, and is raised once it has stopped."""
    watch = _core.Watch()
    outcome: futures.Future[Value] = futures.Future()

    def run() -> None:
        try:
            outcome.set_result(work(watch))
        except BaseException as error:
            outcome.set_exception(error)

    try:
        # Not a daemon, so that Python waits for it at exit, and does not end it inside the library.
        threading.Thread(target=run, name="ashta", daemon=False).start()
        is_done = False
        while not is_done:
            is_done = bool(futures.wait([outcome], SECONDS_BETWEEN_REPORTS).done)
            progress, notices, depths = watch.news()
            for notice in notices:
                if notice.startswith("warning: "):
                    warnings.warn(notice.removeprefix("warning: "), Notice, stacklevel=3)
                else:
                    logging.getLogger("ashta").warning(notice)
            if on_progress and progress:
                on_progress(Progress(*progress))
            if on_depth:
                for depth in depths:
                    on_depth(depth)
    except BaseException:
        watch.stop()
        futures.wait([outcome], timeout=60)
        raise
    return outcome.result()
