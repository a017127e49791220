package practice.graphs;

import java.util.ArrayDeque;

class Pair {
    int r, c;
    Pair(int r, int c) { this.r = r; this.c = c; }
}

public class Solution {
    static final int[] DR = {1, 2, 2, 1, -1, -2, -2, -1}, DC = {2, 1, -1, -2, -2, -1, 1, 2};

    public boolean checkValidGrid(int[][] grid) {
        Queue<Pair> queue = new ArrayDeque<>(List.of(new Pair(0, 0)));
        int n = grid.length, step = 0;
        for (; !queue.isEmpty(); step++) {
            Pair at = queue.poll();
            System.out.println("step → " + step);
            for (int k = 0; k < 8; k++) {
                int r = at.r + DR[k], c = at.c + DC[k];
                if (r >= 0 && c >= 0 && r < n && c < n && grid[r][c] == step + 1) queue.add(new Pair(r, c));
            }
        }
        return grid[0][0] == 0 && step == n * n;
    }
}

public class Main {
    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).nextInt());
    }
}
