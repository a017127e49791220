"""Testing a solution of LeetCode 2596."""

import copy
import os
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from ._ktour import Trial, conduct

_METHOD = "checkValidGrid"


def _afresh(solution: Any) -> Callable[[list[list[int]]], object]:
    """A function of a grid. As on LeetCode, each grid gets a `Solution` of its own."""
    if isinstance(solution, type) and hasattr(solution, _METHOD):
        return lambda grid: solution().checkValidGrid(grid)
    if getattr(solution, "__name__", None) == _METHOD:
        solution = getattr(solution, "__self__", solution)
    if hasattr(solution, _METHOD):
        return lambda grid: copy.deepcopy(solution).checkValidGrid(grid)
    if not callable(solution) or isinstance(solution, type):
        raise TypeError(f"expected a function of a grid, or a class with a method {_METHOD}")
    return lambda grid: solution(grid)


def test(
    function: Callable[[list[list[int]]], object] | type,
    *,
    malformed: bool = False,  # noqa: PT028
    timeout: float = 2,  # noqa: PT028
) -> Trial:
    """Test a solution of LeetCode 2596: a function of a grid, or a `Solution` class.

    The result is true when every case passes. Its repr gives the smallest failing grid, and what
    the failures have in common. `malformed` adds repeats, numbers out of range and 1×1.
    `timeout` is the seconds allowed for one grid.
    """
    with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        return conduct(_afresh(function), malformed, timeout)


# Imported by name into a test file, this is not itself a test.
vars(test)["__test__"] = False
