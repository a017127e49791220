class Solution {
    public static boolean checkValidGrid(int[][] grid) {
        int n = grid.length;
        List<Integer> path = IntStream.range(0, n * n).boxed()
                .sorted(Comparator.comparing(i -> grid[i / n][i % n])).collect(Collectors.toList());
        BiPredicate<Integer, Integer> legal = (a, b) -> Math.abs((a / n - b / n) * (a % n - b % n)) == 2;
        return path.get(0) == 0 && IntStream.range(1, n * n).allMatch(i -> legal.test(path.get(i - 1), path.get(i)));
    }
}
