class Solution:
    def checkValidGrid(self, grid: List[List[int]]) -> bool:
        n = len(grid)
        if grid[0][0] != 0:
            return False
        at = [None] * (n * n)
        for r, c in product(range(n), range(n)):
            at[grid[r][c]] = (r, c)
        for step in range(1, n * n):
            dr = abs(at[step][0] - at[step - 1][0])
            dc = abs(at[step][1] - at[step - 1][1])
            if dr * dc != 2:
                return False
        return True
