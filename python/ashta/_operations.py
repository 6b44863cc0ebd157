"""A function for each operation. python/write_stubs.py writes their types into _operations.pyi."""
from ._declarations import OPERATIONS

__all__ = [operation.name for operation in OPERATIONS]
globals().update({operation.name: operation.function() for operation in OPERATIONS})
