"""Times the installed wheel beside plain Python and NumPy, and prints a Markdown table."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import median
from timeit import timeit
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ktour


def sort_and_compare(grid: list[list[int]]) -> bool:
    path = sorted([(step, r, c) for r, row in enumerate(grid) for c, step in enumerate(row)])
    for (_, a, b), (_, c, d) in pairwise(path):
        if abs((a - c) * (b - d)) != 2:
            return False
    return grid[0][0] == 0


def position_table(grid: NDArray[Any]) -> bool:
    places = np.empty(grid.size, dtype=np.int32)
    # A transposed tour is a tour, so the cells are taken in the order that they lie in.
    places[grid.ravel("K").astype(np.intp, copy=False)] = np.arange(grid.size, dtype=np.int32)
    rows = places // grid.shape[1]
    cols = places - rows * grid.shape[1]
    return bool(grid[0, 0] == 0 and (np.abs(np.diff(rows) * np.diff(cols)) == 2).all())


def position_table_by_divmod(grid: NDArray[Any]) -> bool:
    places = np.empty(grid.size, dtype=np.intp)
    places[grid.ravel("K").astype(np.intp, copy=False)] = np.arange(grid.size)
    rows, cols = np.divmod(places, grid.shape[1])
    return bool(grid[0, 0] == 0 and (np.abs(np.diff(rows) * np.diff(cols)) == 2).all())


def race(rivals: list[Callable[[], object]]) -> list[float]:
    """Median microseconds for each rival, timed in turns."""
    repeats = [1 + int(0.02 / min(timeit(rival, number=1) for _ in range(3))) for rival in rivals]
    turns = list(zip(rivals, repeats, strict=True))
    rounds = [[timeit(rival, number=n) / n * 1e6 for rival, n in turns] for _ in range(7)]
    return [median(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    large = np.array(ktour.generate(1000))
    # Once a large block is freed, glibc keeps such blocks, which spares the baselines page faults.
    np.empty(30 << 20, dtype=np.uint8)
    cases: list[tuple[str, Any]] = [
        ("8×8 lists", ktour.generate(8)),
        ("300×300 lists", ktour.generate(300)),
        ("8×8 `int64`", np.array(ktour.generate(8))),
        ("1000×1000 `int64`", large),
        ("1000×1000 `int32`", large.astype(np.int32)),
        ("1000×1000 `float64`", large.astype(float)),
        ("1000×1000 `int64`, transposed", large.T),
    ]
    print(
        "| Input | `check_valid_grid` | `check` | Best baseline | Baseline ÷ `check_valid_grid` |"
    )
    print("|---|--:|--:|--:|--:|")
    for name, grid in cases:
        checks: list[Callable[[Any], object]] = [ktour.check_valid_grid, ktour.check]
        is_list = isinstance(grid, list)
        checks += [sort_and_compare] if is_list else [position_table, position_table_by_divmod]
        assert all(check(grid) for check in checks)
        ours, full, *baselines = race([partial(check, grid) for check in checks])
        times = [ours, full, min(baselines)]
        shown = " | ".join(f"{time:,.{2 if time < 10 else 0}f} µs" for time in times)
        print(f"| {name} | {shown} | {min(baselines) / ours:.1f}× |")


if __name__ == "__main__":
    main()
