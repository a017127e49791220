//! The other ways to check and make a tour, each written to be fast.

const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// Squares are packed into 32 bits, the row above this many bits of column.
fn col_bits(grid: &[Vec<i32>]) -> u32 {
    grid[0].len().next_power_of_two().ilog2()
}

fn all_moves_legal(path: impl Iterator<Item = u32> + Clone, bits: u32) -> bool {
    let mask = (1 << bits) - 1;
    path.clone().zip(path.skip(1)).fold(true, |legal, (from, to)| {
        let rows = ((from >> bits) as i32 - (to >> bits) as i32).abs();
        let cols = ((from & mask) as i32 - (to & mask) as i32).abs();
        legal & (rows + cols == 3) & (rows != 0) & (cols != 0)
    })
}

/// Scatters squares into a table by step. It trusts the numbers to be a permutation.
pub fn position_table(grid: &[Vec<i32>]) -> bool {
    let (mut squares, bits) = (vec![0; grid.len() * grid[0].len()], col_bits(grid));
    for (row, cells) in (0_u32..).zip(grid) {
        for (square, &step) in (row << bits..).zip(cells) {
            squares[step as usize] = square;
        }
    }
    grid[0][0] == 0 && all_moves_legal(squares.iter().copied(), bits)
}

/// Sorts the squares by step.
pub fn sorting(grid: &[Vec<i32>]) -> bool {
    let (mut keys, bits) = (Vec::with_capacity(grid.len() * grid[0].len()), col_bits(grid));
    for (row, cells) in (0_u64..).zip(grid) {
        keys.extend((row << bits..).zip(cells).map(|(square, &step)| (step as u64) << 32 | square));
    }
    keys.sort_unstable();
    keys[0] == 0 && all_moves_legal(keys.iter().map(|&key| key as u32), bits)
}

/// Walks from each square to the neighbour that holds the next step.
pub fn walking(grid: &[Vec<i32>]) -> bool {
    let step_at = |(row, col): (i32, i32)| grid.get(row as usize)?.get(col as usize).copied();
    let walk = (1..(grid.len() * grid[0].len()) as i32).try_fold((0, 0), |(row, col), step| {
        MOVES.iter().map(|m| (row + m.0, col + m.1)).find(|&to| step_at(to) == Some(step))
    });
    grid[0][0] == 0 && walk.is_some()
}

/// Only reads the cells: the limit for one thread.
pub fn plain_read(grid: &[Vec<i32>]) -> i32 {
    fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => {
        let mut bits = 0;
        for row in grid {
            for cell in row {
                bits |= cell;
            }
        }
        bits
    })
}

/// Warnsdorff's rule from the top left, ties broken away from the centre, unless it gets stuck.
pub fn warnsdorff(rows: usize, cols: usize) -> Option<Vec<Vec<i32>>> {
    const TAKEN: u8 = 100;
    let stride = cols + 4;
    let offsets = MOVES.map(|(down, right)| down as isize * stride as isize + right as isize);
    let mut exits = vec![TAKEN; (rows + 4) * stride];
    for row in 0..rows {
        for col in 0..cols {
            let on_board = |m: &&(i32, i32)| {
                ((row as i32 + m.0) as usize) < rows && ((col as i32 + m.1) as usize) < cols
            };
            exits[(row + 2) * stride + col + 2] = MOVES.iter().filter(on_board).count() as u8;
        }
    }
    let mut grid = vec![vec![0; cols]; rows];
    let (mut row, mut col) = (0_i32, 0_i32);
    for step in 1..(rows * cols) as i32 {
        let here = (row as usize + 2) * stride + col as usize + 2;
        exits[here] = TAKEN;
        let mut best = i64::MAX;
        for (choice, (offset, (down, right))) in offsets.into_iter().zip(MOVES).enumerate() {
            let left = &mut exits[here.wrapping_add_signed(offset)];
            *left -= 1;
            let off_centre = |at: i32, side: usize| (2 * i64::from(at) + 1 - side as i64).pow(2);
            let distance = off_centre(row + down, rows) + off_centre(col + right, cols);
            best = best.min(((i64::from(*left) + 1) << 50) - (distance << 3) + choice as i64);
        }
        if best >> 50 > 9 {
            return None;
        }
        let (down, right) = MOVES[best as usize & 7];
        (row, col) = (row + down, col + right);
        grid[row as usize][col as usize] = step;
    }
    Some(grid)
}
