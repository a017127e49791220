class Solution {
    public boolean checkValidGrid(int[][] grid) {
        int n = grid.length;
        Map<Integer, Pair<Integer, Integer>> at = new HashMap<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) at.put(grid[r][c], new Pair<>(r, c));
        for (int step = 1; step < n * n; step++) {
            int dr = Math.abs(at.get(step).getKey() - at.get(step - 1).getKey());
            int dc = Math.abs(at.get(step).getValue() - at.get(step - 1).getValue());
            if (dr * dc != 2) return false;
        }
        return grid[0][0] == 0;
    }
}
