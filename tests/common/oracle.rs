//! Plain answers to compare with.

use super::Square;

pub type Rows = Vec<Vec<i32>>;

pub fn is_knight_move(a: Square, b: Square) -> bool {
    matches!(((a.row - b.row).abs(), (a.col - b.col).abs()), (1, 2) | (2, 1))
}

/// The squares in step order and the first number, if the grid has each step once.
pub fn path(rows: &Rows) -> Option<(Vec<Square>, i32)> {
    let first = i32::from(!rows.iter().flatten().any(|&cell| cell == 0));
    let mut path = vec![None; rows.len() * rows[0].len()];
    for (row, cells) in (0..).zip(rows) {
        for (col, &cell) in (0..).zip(cells) {
            *path.get_mut(cell.checked_sub(first)? as usize)? = Some(Square::new(row, col));
        }
    }
    Some((path.into_iter().collect::<Option<_>>()?, first))
}

pub struct Tour {
    pub first: i32,
    pub start: Square,
    pub closed: bool,
}

pub fn tour(rows: &Rows) -> Option<Tour> {
    let (path, first) = path(rows)?;
    let closed = is_knight_move(path[path.len() - 1], path[0]);
    (path.windows(2).all(|pair| is_knight_move(pair[0], pair[1]))).then_some(Tour {
        first,
        start: path[0],
        closed,
    })
}

/// Seeded numbers.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }
}
