class Solution {
    private int seen = 0;

    public boolean checkValidGrid(int[][] grid) {
        visit(grid, 0, 0);
        return seen == grid.length * grid.length;
    }

    private boolean visit(int[][] grid, int r, int c) {
        if (Math.min(r, c) < 0 || Math.max(r, c) >= grid.length || grid[r][c] != seen) return false;
        grid[r][c] = -1;
        seen++;
        for (int a = -2; a <= 2; a++)
            for (int b = -2; b <= 2; b++)
                if (Math.abs(a * b) == 2 && visit(grid, r + a, c + b)) return true;
        return true;
    }
}
