"""Times the ways in from outside C++, on one thread. Usage: python_speed.py PROGRAM TABLES FENS

Each line has a rate in probes a second, and then what it is of. FENS.squares has the same positions as numbers.
"""
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy

import ashta

program, tables, list_file = sys.argv[1:]


def print_batch(copies: int, lines: int) -> None:
    start = time.perf_counter()
    with subprocess.Popen(["cat", *[list_file] * copies], stdout=subprocess.PIPE) as cat:
        words = [program, "probe", "--batch", "-", "--tables", tables, "--threads", "1"]
        _, status, usage = os.wait4(subprocess.Popen(words, stdin=cat.stdout, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    rate = copies * lines / (time.perf_counter() - start)
    print(rate, f"`probe --batch`, start to exit: {copies * lines:,} lines in {usage.ru_maxrss / 1024:.0f} MB")


def print_cached(name: str, work: Callable[[], object]) -> None:
    work()
    start = time.perf_counter()
    work()
    print(len(fens) / (time.perf_counter() - start), f"Python's `score_many` on {name}")


# A child's peak memory is at least its parent's, so these come while this process is small.
with open(list_file) as listed:
    count = sum(1 for _ in listed)
print_batch(1, count)
print_batch(4, count)
prober = ashta.Prober(tables)
fens = Path(list_file).read_text().splitlines()
squares = numpy.fromfile(list_file + ".squares", numpy.int32).reshape(len(fens), -1).astype(int)
print_cached("an array", lambda: prober.score_many(squares, "KkRBr", threads=1))
print_cached("a list of FENs", lambda: prober.score_many(fens, threads=1))
