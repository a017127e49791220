impl Solution {
    pub fn check_valid_grid(grid: Vec<Vec<i32>>) -> bool {
        let n = grid.len() as i32;
        let sorted: BTreeMap<i32, i32> = grid.concat().into_iter().zip(0..).collect();
        let path: Vec<_> = sorted.into_values().collect();
        path[0] == 0 && path.windows(2).all(|p| ((p[0] / n - p[1] / n) * (p[0] % n - p[1] % n)).abs() == 2)
    }
}
