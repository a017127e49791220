def tourOfKnight(m, n, r, c):
    leaps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
    steps = {(r, c): 0}

    def free(square):
        near = ((square[0] + down, square[1] + right) for down, right in leaps)
        return [(y, x) for y, x in near if 0 <= y < m and 0 <= x < n and (y, x) not in steps]

    while free((r, c)):
        r, c = min(free((r, c)), key=lambda square: len(free(square)))
        steps[r, c] = len(steps)
    return [[steps.get((y, x), -1) for x in range(n)] for y in range(m)]
