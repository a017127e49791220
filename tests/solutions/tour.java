public class KnightTour {
    static final int[] DR = {2, 1, -1, -2, -2, -1, 1, 2}, DC = {1, 2, 2, 1, -1, -2, -2, -1};

    static boolean knightTour(int[][] board, int r, int c, int step) {
        int n = board.length;
        if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] >= 0) return false;
        board[r][c] = step;
        if (step == n * n - 1) return true;
        for (int k = 0; k < 8; k++) if (knightTour(board, r + DR[k], c + DC[k], step + 1)) return true;
        board[r][c] = -1;
        return false;
    }

    static ArrayList<ArrayList<Integer>> knightTour(int n) {
        int[][] board = new int[n][n];
        for (int[] row : board) Arrays.fill(row, -1);
        ArrayList<ArrayList<Integer>> rows = new ArrayList<>();
        if (!knightTour(board, 0, 0, new AtomicInteger().get())) return rows;
        for (int[] row : board) rows.add(new ArrayList<>(Arrays.stream(row).boxed().collect(Collectors.toList())));
        return rows;
    }
}
