"""Times OR-Tools CP-SAT on the walks of the `finish` benchmark, and checks that the two agree.

    cargo bench -q --bench finish -- --walks warnsdorff:8 random:20 | python benches/cpsat.py

Its optional argument is how many walks of each row to take. Only the solver is timed, not the
building of its models. A walk that it leaves undecided counts for the time spent on it so far.
"""

import json
import sys
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from statistics import median
from typing import Any

from ortools.sat.python import cp_model

SECONDS_A_PROBE = 2
WORKERS = 2


@dataclass
class Rival:
    """CP-SAT on one walk."""

    case: dict[str, Any]
    seconds: float = 0

    def can_finish(self, kept: int) -> bool:
        """Seeks a circuit through the unvisited squares and node 0, which stands for the walk."""
        walk = [(row, col) for row, col in self.case["path"][:kept]]
        visited, size, moves = set(walk), self.case["size"], self.case["moves"]
        board = ((row, col) for row in range(size["rows"]) for col in range(size["cols"]))
        nodes = {square: node for node, square in enumerate(sorted(set(board) - visited), 1)}
        if not nodes:
            gap = [walk[0][0] - walk[-1][0], walk[0][1] - walk[-1][1]]
            return not self.case["closed"] or gap in moves

        def beside(square: tuple[int, int]) -> list[int]:
            reached = ((square[0] + down, square[1] + right) for down, right in moves)
            return [nodes[to] for to in reached if to in nodes]

        arcs = [(node, to) for square, node in nodes.items() for to in beside(square)]
        arcs += [(0, first) for first in beside(walk[-1])]
        arcs += [(last, 0) for last in (beside(walk[0]) if self.case["closed"] else nodes.values())]
        if any(len(set(ends)) <= len(nodes) for ends in zip(*arcs, strict=True)) or not arcs:
            return False  # A circuit leaves out a node that has no arcs.
        model = cp_model.CpModel()
        model.add_circuit([(a, b, model.new_bool_var("")) for a, b in arcs])
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = WORKERS
        solver.parameters.max_time_in_seconds = SECONDS_A_PROBE
        status = solver.solve(model)
        self.seconds += solver.wall_time
        if status == cp_model.UNKNOWN:
            raise TimeoutError
        return status != cp_model.INFEASIBLE

    def keep(self) -> int:
        """Strides back from the walk's end and then bisects, as ktour does."""
        low, high, stride = 1, len(self.case["path"]), 0
        while low < high:
            kept = max(high - stride, (low + high + 1) // 2)
            if self.can_finish(kept):
                low = kept
            else:
                high, stride = kept - 1, 2 * stride + 1
        return low


def print_row(name: str, cases: list[dict[str, Any]]) -> None:
    rivals, decided = [Rival(case) for case in cases], 0
    for rival in rivals:
        with suppress(TimeoutError):
            keep = rival.keep()
            decided += 1
            if rival.case["keep"] not in (None, keep):
                sys.exit(f"CP-SAT keeps {keep}: {rival.case}")
    ours = median(case["seconds"] for case in cases)
    theirs = median(rival.seconds for rival in rivals)
    times = f"{ours * 1e3:.3f} ms | {theirs * 1e3:.0f} ms | {theirs / ours:,.0f}×"
    print(f"| {name} | {decided} of {len(cases)} | {times} |", flush=True)


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    rows = defaultdict(list)
    for case in map(json.loads, sys.stdin):
        rows[case["name"]].append(case)
    print("| Walks | Decided by CP-SAT | ktour | CP-SAT | Ratio |\n|---|--:|--:|--:|--:|")
    for name, cases in rows.items():
        # Neither side is timed on a start that has no tour.
        print_row(name, [case for case in cases if case["keep"] != 0][:count])


if __name__ == "__main__":
    main()
