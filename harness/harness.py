"""Runs solution.py for `ktour test`. docs/testing.md has the protocol."""

import contextlib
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
    # A leftover main with no guard may exit, or read the input that is not there.
    with open("solution.py", "rb") as file, contextlib.suppress(SystemExit, EOFError):
        exec(compile(file.read(), "solution.py", "exec"), names)
    if hasattr(names.get("Solution"), "checkValidGrid"):
        return lambda grid: names["Solution"]().checkValidGrid(grid)
    if "checkValidGrid" in names:
        return lambda grid: names["checkValidGrid"](grid)
    sys.exit("solution.py has no class Solution with a method checkValidGrid")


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
    try:
        solve = load()
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != "solution.py":
            frames = frames.tb_next
        sys.exit("".join(traceback.format_exception(type(error), error, frames)))
    with open("grids") as grids, open("answers", "w", buffering=1) as answers:
        print("ready", file=answers)
        for line in grids:
            print(answer(solve, json.loads(line)).replace("\n", " "), file=answers)
    os._exit(0)


main()
