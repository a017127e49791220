"""Runs solution.py for `ktour test`. README.md has the protocol."""

import json
import os
import re
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any

# What LeetCode imports. Later names win, so `pow` and `open` are the built-in ones.
STARRED = """string re datetime collections heapq bisect copy math random statistics itertools
    functools operator io sys json builtins typing"""
SUPPLIED = "".join(f"from {name} import *\n" for name in STARRED.split())
SUPPLIED += "import os, " + ", ".join(STARRED.split())
SUPPLIED += "\ntry: from sortedcontainers import *\nexcept ImportError: pass"

# Errors that LeetCode's newer Python, with its packages, would not raise.
LACKING = [
    r"(?:Error: name|import name|module '\w+' has no attribute) '(pairwise|batched|cache|lcm)'",
    r"NameError: name '(SortedList|SortedDict|SortedSet)'",
    r"No module named '(sortedcontainers|numpy)'",
    r"'int' object has no attribute '(bit_count)'",
    r"(zip)\(\) takes no keyword arguments",
]


def lacking(error: BaseException) -> "str | None":
    """What LeetCode has and this Python lacks, if that is the cause of an error."""
    text = f"{type(error).__name__}: {error}"
    for pattern in LACKING:
        found = re.search(pattern, text)
        if found:
            return "zip(strict=…)" if found[1] == "zip" else found[1]
    line = error.text or "" if isinstance(error, SyntaxError) else ""
    newer_syntax = [
        ((3, 8), "the := operator", ":=" in line),
        ((3, 9), "types such as list[int]", "'type' object is not subscriptable" in text),
        ((3, 10), "types such as int | None", re.search(r"for \|: '(type|_?Generic|types)", text)),
        ((3, 10), "the match statement", re.match(r"\s*match .*:", line)),
    ]
    return next((it for since, it, seen in newer_syntax if seen and sys.version_info < since), None)


def find(names: "dict[str, Any]", name: str) -> "Callable[..., object] | None":
    """The function, on a new object for each call if it is a method. `Solution` comes first."""
    for owner in [names.get("Solution"), *names.values()]:
        if isinstance(owner, type) and hasattr(owner, name):
            is_method = isinstance(vars(owner).get(name, find), types.FunctionType)
            return lambda *arguments: getattr(owner() if is_method else owner, name)(*arguments)
    return names.get(name)


def load(name: str, write: "Callable[[str], None]") -> "Callable[..., object]":
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    exec(SUPPLIED, names)
    failure: BaseException = LookupError(f"{name} is in no class, and is not at the top level")
    try:
        with open("solution.py", "rb") as file:
            exec(compile(file.read(), "solution.py", "exec"), names)
    except BaseException as error:
        failure = error
        if lacking(error):
            write(f"lacks {lacking(error)}")
        # If the solution is there, this was a leftover main, such as one that wants input.
        if find(names, name):
            print(f"while loading: {error!r}", file=sys.stderr)
    frames = failure.__traceback__ and failure.__traceback__.tb_next
    message = "".join(traceback.format_exception(type(failure), failure, frames))
    return find(names, name) or sys.exit(message)


def spell(value: Any) -> str:
    """A list as JSON, what equals True or False as that, and anything else as Python spells it."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if value in (True, False):
        return json.dumps(bool(value))
    if isinstance(value, (list, tuple)):
        return json.dumps(value, default=lambda it: getattr(it, "tolist", it.__repr__)())
    return repr(value)


def answer(solve: "Callable[..., object]", arguments: "list[object]") -> str:
    try:
        return f"returned {spell(solve(*arguments))}"
    except BaseException as error:
        if lacking(error):
            return f"lacks {lacking(error)}"
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == "solution.py"]
        what = traceback.format_exception_only(type(error), error)[-1].strip()
        return f"crashed {what} (line {lines[-1]})" if lines else f"crashed {what}"


def main() -> None:
    # The files are opened first, because the solution may change the directory.
    with open("function") as function, open("calls") as calls, open("answers", "w") as answers:

        def write(line: str) -> None:
            print(line.replace("\n", " "), file=answers, flush=True)

        solve = load(function.read().split()[0], write)
        write("ready")
        for line in calls:
            write(answer(solve, json.loads(f"[{line}]")))
    os._exit(0)


main()
