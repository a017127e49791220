#![deny(warnings)]
use std::collections::VecDeque;

struct Solution {}

impl Solution {
    fn check_valid_grid(grid: Vec<Vec<i32>>) -> bool {
        let (mut queue, mut step, n) = (VecDeque::from([(0_usize, 0_usize)]), 0, grid.len());
        while let Some((r, c)) = queue.pop_front() {
            println!("{r} {c}");
            step += 1;
            let near = [(r + 1, c + 2), (r + 1, c - 2), (r - 1, c + 2), (r - 1, c - 2)];
            let far = [(r + 2, c + 1), (r + 2, c - 1), (r - 2, c + 1), (r - 2, c - 1)];
            let next = near.into_iter().chain(far);
            queue.extend(next.filter(|&(r, c)| r < n && c < n && grid[r][c] == step));
        }
        grid[0][0] == 0 && step as usize == n * n
    }
}

fn main() {
    assert!(Solution::check_valid_grid(vec![]));
}
