use crate::Solution;

impl Solution {
    pub fn check_valid_grid(mut grid: Vec<Vec<i32>>) -> bool {
        Self::count(&mut grid, 0, 0, 0) == grid.len().pow(2)
    }

    fn count(grid: &mut Vec<Vec<i32>>, r: i32, c: i32, step: i32) -> usize {
        match grid.get_mut(r as usize).and_then(|row| row.get_mut(c as usize)) {
            Some(cell) if *cell == step => *cell = -1,
            _ => return 0,
        }
        let moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
        1 + moves.iter().map(|(a, b)| Self::count(grid, r + a, c + b, step + 1)).sum::<usize>()
    }
}
