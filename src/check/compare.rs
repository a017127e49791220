//! The kernel: eight shifted comparisons a cell.

use fearless_simd::prelude::*;

/// What is asked of each lane: if it holds less than `last`, a neighbour holds `step` more.
#[derive(Clone, Copy)]
pub(super) struct Goal<V> {
    pub last: V,
    pub step: V,
}

impl<V> Goal<V> {
    /// For lanes that hold the steps themselves.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, last: V::Element) -> Self
    where
        V: SimdInt<S, Element: From<bool>>,
    {
        Self { last: V::splat(simd, last), step: V::splat(simd, true.into()) }
    }
}

/// Zero in the lanes that meet the goal.
///
/// It compares by xor and minimum, as chains of mask operations are far slower on AVX-512.
#[inline(always)]
pub(super) fn misses<S: Simd, V: SimdInt<S>>(
    cells: V,
    neighbours: [V; 8],
    goal: Goal<V>,
) -> V::Unsigned {
    let next = cells + goal.step;
    let mut least = goal.last.cast_unsigned().saturating_sub(cells.cast_unsigned());
    for neighbour in neighbours {
        least = least.min((neighbour ^ next).cast_unsigned());
    }
    least
}

/// Whether vectors are 64 bytes, so that a shuffle across two is one instruction.
#[inline(always)]
pub(super) fn is_widest<S: Simd>(_: S) -> bool {
    S::u8s::LEN == 64
}

/// Whether [`misses`] found none.
#[inline(always)]
pub(super) fn none<S: Simd, V: SimdInt<S>>(misses: V) -> bool {
    misses.simd_eq(V::splat(misses.token(), Default::default())).all_true()
}

/// The neighbours of `length` cells, in the rows from two above to two below them. Each row is
/// given from two columns to their left.
#[inline(always)]
pub(super) fn around<E>([a, b, c, d]: [&[E]; 4], length: usize) -> [&[E]; 8] {
    let reach = length + 4;
    let (a, b, c, d) = (&a[..reach], &b[..reach], &c[..reach], &d[..reach]);
    [&a[1..], &a[3..], b, &b[4..], c, &c[4..], &d[1..], &d[3..]]
}

/// Whether there are no [`misses`] along slices at least one vector long, one for each move.
///
/// Moves come in pairs that land in one row. If `paired` promises that each pair of slices does,
/// the widest vectors slide the right one's lanes out of the left one's, which saves loads.
/// `meanwhile` is given the place of each vector but the final one, for work that can overlap.
#[inline(always)]
pub(super) fn run<S: Simd, V: SimdInt<S>>(
    simd: S,
    cells: &[V::Element],
    mut neighbours: [&[V::Element]; 8],
    paired: bool,
    goal: Goal<V>,
    mut meanwhile: impl FnMut(usize),
) -> bool {
    for slice in &mut neighbours {
        *slice = &slice[..cells.len()];
    }
    let mut missed = V::splat(simd, Default::default()).cast_unsigned();
    let mut at = 0;
    if paired && is_widest(simd) {
        let [above2, _, above1, _, below1, _, below2, _] = neighbours;
        let (mut a, mut b) = (load::<S, V>(simd, above2, 0), load::<S, V>(simd, above1, 0));
        let (mut c, mut d) = (load::<S, V>(simd, below1, 0), load::<S, V>(simd, below2, 0));
        let ahead = |slice| <[V::Element]>::split_at(slice, V::LEN).1.chunks_exact(V::LEN);
        let rows = ahead(above2).zip(ahead(above1)).zip(ahead(below1).zip(ahead(below2)));
        for (here, ((e, f), (g, h))) in cells.chunks_exact(V::LEN).zip(rows) {
            let (e, f) = (V::from_slice(simd, e), V::from_slice(simd, f));
            let (g, h) = (V::from_slice(simd, g), V::from_slice(simd, h));
            let around =
                [a, a.slide::<2>(e), b, b.slide::<4>(f), c, c.slide::<4>(g), d, d.slide::<2>(h)];
            missed |= misses(V::from_slice(simd, here), around, goal);
            (a, b, c, d) = (e, f, g, h);
            meanwhile(at);
            at += V::LEN;
        }
    }
    let end = cells.len().checked_sub(V::LEN).expect("the run is a vector long");
    // With one length for every slice, the loop's own test is the only bounds check.
    let (all_but_one, mut shortened) = (&cells[..cells.len() - 1], neighbours);
    for slice in &mut shortened {
        *slice = &slice[..all_but_one.len()];
    }
    while let Some(here) = all_but_one.get(at..at + V::LEN) {
        missed |= misses(V::from_slice(simd, here), load_all(simd, &shortened, at), goal);
        meanwhile(at);
        at += V::LEN;
    }
    // The final vector overlaps the one before, so there is no tail.
    none(missed | misses(load(simd, cells, end), load_all(simd, &neighbours, end), goal))
}

#[inline(always)]
fn load_all<S: Simd, V: SimdInt<S>>(simd: S, slices: &[&[V::Element]; 8], at: usize) -> [V; 8] {
    let mut vectors = [load(simd, slices[0], at); 8];
    for index in 1..8 {
        vectors[index] = load(simd, slices[index], at);
    }
    vectors
}

#[inline(always)]
pub(super) fn load<S: Simd, V: SimdBase<S>>(simd: S, slice: &[V::Element], at: usize) -> V {
    V::from_slice(simd, &slice[at..at + V::LEN])
}
