from __future__ import annotations
import sys


class Solution(object):
    def checkValidGrid(self, grid):
        n = len(grid)
        if grid[0][0]:
            return False
        moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
        queue, step = deque([(0, 0)]), 0
        while queue:
            r, c = queue.popleft()
            print("at", r, c, "true")
            for dr, dc in moves:
                y, x = r + dr, c + dc
                if 0 <= y < n and 0 <= x < n and grid[y][x] == step + 1:
                    queue.append((y, x))
            step += 1
        return step == n * n


if __name__ == "__main__":
    sys.exit(Solution().checkValidGrid(eval(input())))
