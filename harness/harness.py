"""Runs solution.py for `ktour test`. docs/testing.md has the protocol."""

import json
import os
import sys
import traceback
import types
from collections.abc import Callable

# What LeetCode imports. Later names win, so `pow` and `open` are the built-in ones.
STARRED = """string re datetime collections heapq bisect copy math random statistics itertools
    functools operator io sys json builtins typing"""
SUPPLIED = "".join(f"from {name} import *\n" for name in STARRED.split())
SUPPLIED += "import " + ", ".join(STARRED.split())


def load() -> "Callable[[object], object]":
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    exec(SUPPLIED, names)
    failure: BaseException = LookupError("no class Solution with a method checkValidGrid")
    try:
        with open("solution.py", "rb") as file:
            exec(compile(file.read(), "solution.py", "exec"), names)
    except BaseException as error:
        # If the solution is there, this was a leftover main, such as one that wants input.
        failure = error
        if "Solution" in names:
            print(f"while loading: {error!r}", file=sys.stderr)
    if hasattr(names.get("Solution"), "checkValidGrid"):
        return lambda grid: names["Solution"]().checkValidGrid(grid)
    if "checkValidGrid" in names:
        return lambda grid: names["checkValidGrid"](grid)
    frames = failure.__traceback__ and failure.__traceback__.tb_next
    sys.exit("".join(traceback.format_exception(type(failure), failure, frames)))


def answer(solve: "Callable[[object], object]", grid: object) -> str:
    try:
        value = solve(grid)
        return str(bool(value)).lower() if value in (True, False) else f"returned {value!r}"
    except BaseException as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == "solution.py"]
        what = traceback.format_exception_only(type(error), error)[-1].strip()
        return f"crashed {what} (line {lines[-1]})" if lines else f"crashed {what}"


def main() -> None:
    solve = load()
    with open("grids") as grids, open("answers", "w", buffering=1) as answers:
        print("ready", file=answers)
        for line in grids:
            print(answer(solve, json.loads(line)).replace("\n", " "), file=answers)
    os._exit(0)


main()
