impl Solution {
    pub fn check_valid_grid(grid: Vec<Vec<i32>>) -> bool {
        let n = grid.len();
        let mut at = vec![(0, 0); n * n];
        for r in 0..n {
            for c in 0..n {
                at[grid[r][c] as usize] = (r, c);
            }
        }
        at[0] == (0, 0)
            && (1..n * n).all(|i| at[i].0.abs_diff(at[i - 1].0) + at[i].1.abs_diff(at[i - 1].1) == 3)
    }
}
