//! The library, called in this process.

use ktour::{Rules, Size};

use crate::baselines;
use crate::inputs::{self, Damage};
use crate::timing::{heading, opaque, race, show};

pub fn check_valid_grid() {
    heading(&[
        "Board",
        "ktour",
        "Position table",
        "Sorting",
        "Walking",
        "Plain read",
        "Best baseline ÷ ktour",
    ]);
    let sides = [5, 6, 7, 8, 9, 11, 13, 16, 23, 33, 50, 100, 101, 190, 300, 400, 997, 1000, 4000];
    let spirals = sides.map(|side| (side, ""));
    for (side, make) in spirals.into_iter().chain([(1001, ", in blocks"), (4001, ", in blocks")]) {
        let rows = if make.is_empty() {
            inputs::warnsdorff(side)
        } else {
            inputs::generated(side, side, 1)
        };
        let grid = &rows[..];
        assert!(ktour::check_valid_grid(grid) && baselines::position_table(grid));
        assert!(baselines::sorting(grid) && baselines::walking(grid));
        let times @ [ours, table, sorting, walking, _] = race([
            &|| opaque(grid, ktour::check_valid_grid),
            &|| opaque(grid, baselines::position_table),
            &|| opaque(grid, baselines::sorting),
            &|| opaque(grid, baselines::walking),
            &|| opaque(grid, baselines::plain_read),
        ]);
        let ratio = table.min(sorting).min(walking) / ours;
        println!("| {side}×{side}{make} | {} | {ratio:.1}× |", times.map(show).join(" | "));
    }
}

pub fn explain() {
    heading(&[
        "Board",
        "`is_valid`",
        "`explain`",
        "Position table",
        "Table ÷ `is_valid`",
        "Table ÷ `explain`",
    ]);
    for (height, width) in [(8, 8), (100, 100), (4000, 4000), (3, 1_000_000), (1_000_000, 3)] {
        let tour = if height == width {
            inputs::warnsdorff(width)
        } else {
            inputs::generated(height, width, 2)
        };
        for damage in [Damage::None, Damage::OneFault, Damage::Shuffled] {
            let rows = damage.apply(tour.clone());
            let board = &inputs::board(&rows);
            assert_eq!(ktour::is_valid(board, &Rules::ANY), damage == Damage::None);
            let times @ [valid, explain, table] = race([
                &|| opaque(board, |board| ktour::is_valid(board, &Rules::ANY)),
                &|| opaque(board, |board| ktour::explain(board, &Rules::ANY)),
                &|| opaque(&rows[..], baselines::position_table),
            ]);
            let (name, times) = (damage.name(), times.map(show).join(" | "));
            println!(
                "| {height}×{width}, {name} | {times} | {:.1}× | {:.1}× |",
                table / valid,
                table / explain
            );
        }
    }
}

pub fn generate() {
    heading(&["Board", "ktour", "Warnsdorff's rule", "Warnsdorff ÷ ktour"]);
    for side in [8, 100, 1000, 4000] {
        let size = Size::new(side, side).unwrap();
        let times @ [ours, theirs] = race([
            &|| opaque(size, |size| ktour::generate(size, &Rules::default(), 0).unwrap()),
            &|| opaque(side, inputs::warnsdorff),
        ]);
        println!("| {size} | {} | {:.1}× |", times.map(show).join(" | "), theirs / ours);
    }
}
