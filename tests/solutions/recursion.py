class Solution:
    def __init__(self):
        self.seen = 0

    def checkValidGrid(self, grid: List[List[int]]) -> bool:
        def visit(r, c):
            if min(r, c) < 0 or max(r, c) >= len(grid) or grid[r][c] != self.seen:
                return False
            grid[r][c] = -1
            self.seen += 1
            for dr, dc in itertools.permutations((1, 2, -1, -2), 2):
                if abs(dr) != abs(dc) and visit(r + dr, c + dc):
                    break
            return True

        visit(0, 0)
        return self.seen == pow(len(grid), 2, 1000)


print(Solution().checkValidGrid(json.load(sys.stdin)))
