"""Structs for compiled code. They are passed as bare pointers, and so cost nothing."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, TypeAlias

import numpy as np

# Arrays and structs of the dtypes made here, whose fields a type checker can't see.
Array: TypeAlias = Any


def struct(numbers: str = "", /, **others: Any) -> np.dtype[np.void]:
    """Make a dtype with a whole number for each word of `numbers`, and then the other fields."""
    return np.dtype([*((name, np.int64) for name in numbers.split()), *others.items()], align=True)


def structs(rows: Sequence[Mapping[str, int]]) -> Array:
    """Make an array of structs, from rows that all have the same keys."""
    return np.array([tuple(row.values()) for row in rows], struct(" ".join(rows[0])))


def packed(**tables: Any) -> Array:
    """Make one struct that holds all these tables."""
    arrays = {name: np.asarray(table) for name, table in tables.items()}
    fields = {name: (array.dtype, array.shape) for name, array in arrays.items()}
    return np.array(tuple(arrays.values()), struct("", **fields))


def code(word: Enum) -> int:
    """Give a word of the rules as a small number, which is all that compiled code can hold."""
    return list(type(word)).index(word)


def check_range(values: Array, start: int, stop: int | Array, what: str) -> None:
    """Compiled code looks things up without checking them, so they are checked first."""
    if ((values < start) | (values >= stop)).any():
        raise ValueError(f"a {what} is out of range")
