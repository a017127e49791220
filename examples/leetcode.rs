//! LeetCode 2596 by the position-table method. Submit the `impl` block as it stands.

/// The type that LeetCode declares for you.
pub struct Solution;

impl Solution {
    /// Whether a knight starts top-left at 0 and reaches every square once.
    pub fn check_valid_grid(grid: Vec<Vec<i32>>) -> bool {
        let n = grid.len();
        if n == 0 || grid.iter().any(|row| row.len() != n) {
            return false;
        }

        // Build step → square. n² numbers in range, none twice, is each of them once.
        let mut square_of = vec![None; n * n];
        for (row, cells) in grid.iter().enumerate() {
            for (col, &step) in cells.iter().enumerate() {
                match square_of.get_mut(step as usize) {
                    Some(slot @ None) => *slot = Some((row, col)),
                    _ => return false,
                }
            }
        }
        let path: Vec<(usize, usize)> = square_of.into_iter().flatten().collect();

        // Check the start, then each move.
        path[0] == (0, 0)
            && path.windows(2).all(|pair| {
                let rows = pair[0].0.abs_diff(pair[1].0);
                let cols = pair[0].1.abs_diff(pair[1].1);
                matches!((rows, cols), (1, 2) | (2, 1))
            })
    }
}

fn main() {
    let grid = vec![vec![0, 3, 6], vec![5, 8, 1], vec![2, 7, 4]];
    println!("{}", Solution::check_valid_grid(grid));
}
