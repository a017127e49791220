//! The check for other pieces and for boards with holes.

use ktour::{Board, Grid, Rules, Size};

use crate::timing::{heading, opaque, race, show};

/// A position table for one or two leaps. It trusts the numbers, and skips holes.
fn position_table(grid: &Grid, squares: usize, leaps: [(u32, u32); 2]) -> bool {
    let mut places = vec![0; squares];
    for (row, cells) in (0_u32..).zip(grid.rows()) {
        for (place, &step) in (row << 16..).zip(cells) {
            if let Some(slot) = places.get_mut(step as usize) {
                *slot = place;
            }
        }
    }
    places.iter().zip(&places[1..]).fold(true, |legal, (from, to)| {
        let (rows, cols) = ((from >> 16).abs_diff(to >> 16), (from & 0xffff).abs_diff(to & 0xffff));
        let leap = (rows.min(cols), rows.max(cols));
        legal & ((leap == leaps[0]) | (leap == leaps[1]))
    })
}

pub fn check() {
    heading(&["Board", "`is_valid`", "Position table", "Table ÷ `is_valid`"]);
    let row = |name: String, grid: Grid, rules: Rules| {
        let leaps: Vec<_> = rules.piece.leaps().collect();
        let leaps = [leaps[0], leaps[leaps.len() - 1]];
        let squares = grid.cells().iter().filter(|&&cell| cell >= 0).count();
        let board = &Board::from(grid.clone());
        assert!(ktour::is_valid(board, &rules) && position_table(&grid, squares, leaps));
        let times @ [ours, table] =
            race([&|| opaque(board, |board| ktour::is_valid(board, &rules)), &|| {
                opaque(&grid, |grid| position_table(grid, squares, leaps))
            }]);
        println!("| {name} | {} | {:.1}× |", times.map(show).join(" | "), table / ours);
    };
    for (moves, side) in [
        ("0,3+2,2", 5),
        ("2,3", 10),
        ("0,3+2,2", 10),
        ("0,3+2,2", 17),
        ("0,3+2,2", 30),
        ("2,3", 100),
        ("0,1+1,2", 300),
    ] {
        let rules = Rules { piece: moves.parse().unwrap(), ..Rules::default() };
        let size = Size::new(side, side).unwrap();
        row(format!("{size}, moves {moves}"), ktour::generate(size, &rules, 0).unwrap(), rules);
    }
    let rules = Rules { shape: "...\n.#.\n...".parse().ok(), ..Rules::default() };
    let ring = ktour::generate(Size::new(3, 3).unwrap(), &rules, 0).unwrap();
    row("3×3, with a hole".into(), ring, rules);
    for side in [5, 8, 16, 100, 300, 1000, 4000] {
        // A tour without its last tenth is a tour of a board with holes.
        let tour = ktour::generate(Size::new(side, side).unwrap(), &Rules::default(), 0).unwrap();
        let kept = |&step: &i32| if step as usize * 10 < 9 * side * side { step } else { -1 };
        let grid = Grid::new(side, tour.cells().iter().map(kept).collect()).unwrap();
        let holes = grid.cells().iter().map(|&cell| cell < 0).collect();
        let rules = Rules { shape: ktour::Shape::new(side, holes).ok(), ..Rules::default() };
        row(format!("{}, with holes", grid.size()), grid, rules);
    }
}
