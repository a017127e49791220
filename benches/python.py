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
    places[grid.ravel().astype(np.intp, copy=False)] = np.arange(grid.size, dtype=np.int32)
    rows = places // grid.shape[1]
    cols = places - rows * grid.shape[1]
    return bool(grid[0, 0] == 0 and (np.abs(np.diff(rows) * np.diff(cols)) == 2).all())


def race(rivals: list[Callable[[], object]]) -> list[float]:
    """Median microseconds for each rival, timed in turns."""
    repeats = [1 + int(0.02 / min(timeit(rival, number=1) for _ in range(3))) for rival in rivals]
    turns = list(zip(rivals, repeats, strict=True))
    rounds = [[timeit(rival, number=n) / n * 1e6 for rival, n in turns] for _ in range(7)]
    return [median(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    large = np.array(ktour.generate(1000))
    cases: list[tuple[str, Any, Callable[[Any], bool]]] = [
        ("8×8 lists", ktour.generate(8), sort_and_compare),
        ("300×300 lists", ktour.generate(300), sort_and_compare),
        ("8×8 `int64`", np.array(ktour.generate(8)), position_table),
        ("1000×1000 `int64`", large, position_table),
        ("1000×1000 `int32`", large.astype(np.int32), position_table),
        ("1000×1000 `float64`", large.astype(float), position_table),
        ("1000×1000 `int64`, transposed", large.T, position_table),
    ]
    print("| Input | `check_valid_grid` | `check` | Baseline | Baseline ÷ `check_valid_grid` |")
    print("|---|--:|--:|--:|--:|")
    for name, grid, baseline in cases:
        rivals = [partial(rival, grid) for rival in (ktour.check_valid_grid, ktour.check, baseline)]
        assert all(rival() for rival in rivals)
        times = race([*rivals])
        shown = " | ".join(f"{time:,.{2 if time < 10 else 0}f} µs" for time in times)
        print(f"| {name} | {shown} | {times[2] / times[0]:.1f}× |")


if __name__ == "__main__":
    main()
