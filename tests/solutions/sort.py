class Solution:
    def checkValidGrid(self, grid: list[list[int]]) -> bool:
        cells = sorted((v, r, c) for r, row in enumerate(grid) for c, v in enumerate(row))
        return cells[0] == (0, 0, 0) and all(
            b[0] == a[0] + 1 and isclose(math.dist(a[1:], b[1:]), sqrt(5))
            for a, b in zip(cells, cells[1:])
        )
