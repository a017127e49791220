MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


class Solution:
    def tourOfKnight(self, m: int, n: int, r: int, c: int) -> List[List[int]]:
        board = [[-1] * n for _ in range(m)]

        def exits(r, c):
            near = [(r + dr, c + dc) for dr, dc in MOVES]
            return [(y, x) for y, x in near if 0 <= y < m and 0 <= x < n and board[y][x] < 0]

        def visit(r, c, step):
            board[r][c] = step
            if step == m * n - 1:
                return True
            for y, x in sorted(exits(r, c), key=lambda square: len(exits(*square))):
                if visit(y, x, step + 1):
                    return True
            board[r][c] = -1
            return False

        visit(r, c, 0)
        return board
