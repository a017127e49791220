//! A budget that runs out, which no small board brings about by itself.

use super::bounds::Bounds;
use crate::search::{Budget, Course};
use crate::testing::Random;
use crate::{Rules, Size, Square};

#[path = "../../tests/finish/walks.rs"]
mod walks;

#[test]
fn any_budget_gives_true_bounds_and_one_answer() {
    let (mut random, mut undecided) = (Random(17), 0);
    let (size, rules) = (Size::new(9, 10).unwrap(), Rules::ANY);
    for _ in 0..100 {
        let course = Course::new(size, &rules, walks::stuck(size, &rules, 5, &mut random)).unwrap();
        let within = |work| {
            let mut bounds = Bounds::between(0, course.walk().len());
            bounds.narrow(&course, &Budget::of(work)).unwrap();
            bounds
        };
        let truth = within(u64::MAX);
        assert_eq!(truth.keep, truth.at_most);
        for bounds in (0..16).map(|power| within(1 << power)) {
            assert!((bounds.keep..=bounds.at_most).contains(&truth.keep));
            assert!(bounds.keep < bounds.at_most || bounds.rest == truth.rest);
            undecided += usize::from(bounds.keep < bounds.at_most);
        }
    }
    assert!(undecided > 100, "{undecided}");
}
