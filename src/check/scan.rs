//! The kernel: eight shifted comparisons a cell.

use fearless_simd::prelude::*;

use crate::board::memory::prefetch;

/// Zero in the lanes that hold no step before `last`, or whose next step is in a neighbour.
///
/// It compares by xor and minimum, as chains of mask operations are far slower on AVX-512.
#[inline(always)]
pub(super) fn misses<S: Simd, V: SimdInt<S, Element: From<bool>>>(
    cells: V,
    neighbours: [V; 8],
    last: V,
) -> V::Unsigned {
    let one = V::Element::from(true);
    let next = cells + V::splat(cells.token(), one);
    let mut least = last.cast_unsigned().saturating_sub(cells.cast_unsigned());
    for neighbour in neighbours {
        least = least.min((neighbour ^ next).cast_unsigned());
    }
    least
}

/// Whether [`misses`] found none.
#[inline(always)]
pub(super) fn none<S: Simd, V: SimdInt<S>>(misses: V) -> bool {
    misses.simd_eq(V::splat(misses.token(), Default::default())).all_true()
}

/// Whether there are no [`misses`] along slices at least one vector long, one for each move.
///
/// Moves come in pairs that land in one row. If `paired` promises that each pair of slices does,
/// the right one's lanes are slid out of the left one's, which nearly halves the loads.
/// Meanwhile `upcoming` is drawn into the cache.
#[inline(always)]
pub(super) fn run<S: Simd, V: SimdInt<S, Element: From<bool>>>(
    simd: S,
    cells: &[V::Element],
    mut neighbours: [&[V::Element]; 8],
    paired: bool,
    upcoming: Option<&[V::Element]>,
    last: V::Element,
) -> bool {
    let last = V::splat(simd, last);
    for slice in &mut neighbours {
        *slice = &slice[..cells.len()];
    }
    let mut missed = V::splat(simd, Default::default()).cast_unsigned();
    let mut at = 0;
    if paired {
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
            missed |= misses(V::from_slice(simd, here), around, last);
            (a, b, c, d) = (e, f, g, h);
            if let Some(upcoming) = upcoming {
                prefetch(upcoming.as_ptr().wrapping_add(at));
            }
            at += V::LEN;
        }
    }
    while at < cells.len() {
        // The final vector overlaps the one before, so there is no tail.
        at = at.min(cells.len() - V::LEN);
        let mut around = [last; 8];
        for (lanes, slice) in around.iter_mut().zip(&neighbours) {
            *lanes = load(simd, slice, at);
        }
        missed |= misses(load(simd, cells, at), around, last);
        at += V::LEN;
    }
    none(missed)
}

#[inline(always)]
fn load<S: Simd, V: SimdBase<S>>(simd: S, slice: &[V::Element], at: usize) -> V {
    V::from_slice(simd, &slice[at..at + V::LEN])
}
