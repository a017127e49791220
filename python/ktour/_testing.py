"""Testing a function that checks tours or finds them."""

import copy
import inspect
import json
import os
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from ._ktour import Trial, conduct

# Each task's function, with the numbers of parameters that it may have.
_FUNCTIONS = {
    "checkValidGrid": (1,),
    "check_valid_grid": (1,),
    "tourOfKnight": (4,),
    "tour_of_knight": (4,),
    "knightTour": (1, 2),
    "knight_tour": (1, 2),
}


def _find(solution: Any) -> tuple[str, Callable[[], Any]]:
    """The function's name, and a way to get it. As on LeetCode, each call has a new object."""
    if getattr(solution, "__name__", None) in _FUNCTIONS:
        if not inspect.ismethod(solution):
            return solution.__name__, lambda: solution
        return solution.__name__, lambda: copy.deepcopy(solution)
    if name := next((name for name in _FUNCTIONS if hasattr(solution, name)), ""):
        if isinstance(solution, type):
            return name, lambda: getattr(solution(), name)
        return name, lambda: getattr(copy.deepcopy(solution), name)
    if not callable(solution) or isinstance(solution, type):
        raise TypeError(
            "expected a function, or a class with checkValidGrid, tourOfKnight or knightTour"
        )
    return "checkValidGrid", lambda: solution


def _parameters(name: str, function: Callable[..., object]) -> int:
    """How many arguments it is to be given. A checker is always given one grid."""
    if _FUNCTIONS[name] == (1,):
        return 1
    count = sum(it.default is it.empty for it in inspect.signature(function).parameters.values())
    if count not in _FUNCTIONS[name]:
        wanted = " or ".join(map(str, _FUNCTIONS[name]))
        raise TypeError(f"{name} must have {wanted} parameters, not {count}")
    return count


def _spell(value: Any) -> str:
    """A list as JSON, what equals True or False as that, and anything else as Python spells it."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple):
        return json.dumps(value, default=lambda it: getattr(it, "tolist", it.__repr__)())
    return json.dumps(bool(value)) if value in (True, False) else repr(value)


def test(
    function: Callable[..., object] | type,
    *,
    size: int | str | None = None,  # noqa: PT028
    malformed: bool = False,  # noqa: PT028
    timeout: float = 2,  # noqa: PT028
) -> Trial:
    """Test a function, or a class that has one, as `ktour test` does.

    `tourOfKnight(m, n, r, c)`, `knightTour(n)` and `knightTour(n, m)` are asked for tours. Any
    other function is a checker, as in LeetCode 2596, and is given grids.

    The result is true when every case passes. Its repr gives the smallest failing case, and what
    the failures have in common. `size` gives the sizes to ask, such as "3x4,5-6". `malformed` adds
    grids with repeats or numbers out of range. `timeout` is the seconds allowed for one case.
    """
    with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        name, get = _find(function)
        return conduct(
            lambda *arguments: _spell(get()(*arguments)),
            name,
            _parameters(name, get()),
            None if size is None else str(size),
            malformed,
            timeout,
        )


# Imported by name into a test file, this is not itself a test.
vars(test)["__test__"] = False
