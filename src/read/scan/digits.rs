//! The numbers in a block of text, converted in the way that suits their length and the CPU.

use fearless_simd::{
    Level, i8x32, i16x32, i32x8, i32x16, mask8x64, prelude::*, u8x16, u8x32, u8x64, u16x32, u32x8,
};

/// The most digits that are converted here. Every such number fits a cell.
pub(super) const MAX_DIGITS: usize = 9;

/// Where a block's numbers are, as a bit for each byte.
#[derive(Clone, Copy)]
pub(super) struct Numerals {
    /// The first byte of each, and the bytes after the first.
    pub starts: u64,
    pub inner: u64,
    /// The signs of those that are −1, and each lone `.`, which stands for that.
    pub signs: u64,
    /// The letters of those that are chess files, which count in base 26 from a = 1.
    pub files: u64,
}

/// Whether the CPU shuffles across 64 bytes in one instruction.
pub(super) fn has_wide_shuffles(level: Level) -> bool {
    #[cfg(target_arch = "x86_64")]
    return level.as_avx512().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    return (level, false).1;
}

/// For each set of eight bits, the places of those that are set.
static PLACES: [[u8; 16]; 256] = {
    let (mut table, mut bits) = ([[0; 16]; 256], 0);
    while bits < 256 {
        let (mut left, mut at) = (bits, 0);
        while left != 0 {
            table[bits][at] = left.trailing_zeros() as u8;
            (left, at) = (left & (left - 1), at + 1);
        }
        bits += 1;
    }
    table
};

/// Moves the bytes that have a bit, none past the 56th, to the start of `out`.
#[inline(always)]
pub(super) fn pack<S: Simd, const WIDE: bool>(
    simd: S,
    bytes: u8x64<S>,
    bits: u64,
    out: &mut [u8; 64],
) {
    if WIDE {
        return bytes.compress(mask8x64::from_bitmask(simd, bits)).store_slice(out);
    }
    let (low, high) = bytes.split();
    let ((a, b), (c, d)) = (low.split(), high.split());
    let mut at = 0;
    for (eighth, quarter) in [a, a, b, b, c, c, d].into_iter().enumerate() {
        let bits = (bits >> (8 * eighth)) as u8;
        let places = u8x16::from_slice(simd, &PLACES[usize::from(bits)]) + eighth as u8 % 2 * 8;
        quarter.swizzle_dyn_within_blocks(places).store_slice(&mut out[at..at + 16]);
        at += bits.count_ones() as usize;
    }
}

#[inline(always)]
pub(super) fn convert<S: Simd, const WIDE: bool>(
    simd: S,
    text: &[u8; 72],
    numerals: Numerals,
    out: &mut [i32; 64],
) {
    if numerals.starts == 0 {
        return;
    } else if numerals.inner & (numerals.inner >> 1 | numerals.files) == 0 {
        return two_digits::<S, WIDE>(simd, text, numerals, out);
    } else if WIDE {
        by_shuffles(simd, text, numerals, out);
    } else if over_four(numerals.inner) == 0 {
        by_loads(simd, text, numerals, out);
    } else if numerals.files == 0 {
        one_by_one(text, Numerals { files: 0, ..numerals }, out);
    } else {
        one_by_one(text, numerals, out);
    }
    let mut signs = numerals.signs & numerals.starts;
    while signs != 0 {
        out[(numerals.starts & (signs - 1) & !signs).count_ones() as usize % 64] = -1;
        signs &= signs - 1;
    }
}

#[inline(always)]
fn over_four(inner: u64) -> u64 {
    let two = inner & inner >> 1;
    two & two >> 2
}

/// What each digit or letter is worth.
#[inline(always)]
fn values<S: Simd>(simd: S, text: &[u8], files: u64) -> u8x64<S> {
    let bytes = u8x64::from_slice(simd, &text[..64]);
    if files == 0 { bytes & 15 } else { bytes.simd_gt(b'9').select(bytes & 31, bytes & 15) }
}

/// Each number fits a byte, so all are worked out where they stand and then moved together.
#[inline(always)]
fn two_digits<S: Simd, const WIDE: bool>(
    simd: S,
    text: &[u8; 72],
    numerals: Numerals,
    out: &mut [i32; 64],
) {
    let (first, second) = (values(simd, text, numerals.files), values(simd, &text[1..], 0));
    let tens = (values(simd, text, 0).bitcast::<u16x32<S>>() * 10).bitcast::<u8x64<S>>();
    let mut numbers =
        mask8x64::from_bitmask(simd, numerals.inner >> 1).select(tens + second, first);
    if numerals.signs != 0 {
        numbers =
            mask8x64::from_bitmask(simd, numerals.signs).select(u8x64::splat(simd, !0), numbers);
    }
    let mut packed = [0; 64];
    pack::<S, WIDE>(simd, numbers, numerals.starts, &mut packed);
    let halves = packed.as_chunks::<32>().0.iter().zip(out.as_chunks_mut::<32>().0);
    for (bytes, out) in halves.take(1 + usize::from(numerals.starts.count_ones() > 32)) {
        let (low, high) = i8x32::from_slice(simd, &bytes.map(u8::cast_signed)).widen();
        for (numbers, out) in [low, high].into_iter().zip(out.as_chunks_mut::<16>().0) {
            let (low, high) = numbers.widen();
            low.combine(high).store_slice(out);
        }
    }
}

/// Sixteen at a time: each number takes four lanes, into which its digits are shuffled by fours.
#[inline(always)]
fn by_shuffles<S: Simd>(simd: S, text: &[u8; 72], numerals: Numerals, out: &mut [i32; 64]) {
    let (lanes, values) =
        (u8x64::from_fn(simd, |lane| lane as u8), values(simd, text, numerals.files));
    let own = numerals.starts | numerals.starts.wrapping_neg();
    let ends = (numerals.starts | numerals.inner) & !(numerals.inner >> 1) & own;
    let firsts = lanes.compress(mask8x64::from_bitmask(simd, numerals.starts));
    let lasts = lanes.compress(mask8x64::from_bitmask(simd, ends));
    let over_four = over_four(numerals.inner);
    let groups = out.as_chunks_mut::<16>().0.iter_mut();
    for (group, out) in groups.take(numerals.starts.count_ones().div_ceil(16) as usize).enumerate()
    {
        let number = (lanes >> 2) + 16 * group as u8;
        let (first, last) = (firsts.swizzle_dyn(number), lasts.swizzle_dyn(number));
        let mut base = u16x32::splat(simd, 10);
        if numerals.files != 0 {
            let bytes = u8x64::from_slice(simd, &text[..64]).swizzle_dyn(last);
            base = bytes.bitcast::<u16x32<S>>().simd_ge(0x4000).select(base + 16, base);
        }
        let squared = (base * base).bitcast::<i32x16<S>>() >> 16;
        let weights = (squared | 0x1_0000).bitcast::<i16x32<S>>();
        macro_rules! four_digits {
            ($back:literal) => {{
                let places = last - (!lanes & 3) - $back;
                let is_inside = places.cast_signed().simd_ge(first.cast_signed());
                let digits = is_inside.select(values.swizzle_dyn(places), u8x64::splat(simd, 0));
                let digits = digits.bitcast::<u16x32<S>>();
                ((digits & 0xff) * base + (digits >> 8)).cast_signed().pairwise_dot_product(weights)
            }};
        }
        let mut numbers = four_digits!(0);
        if over_four != 0 {
            numbers += four_digits!(4) * (squared * squared);
            if over_four & over_four >> 4 != 0 {
                numbers += four_digits!(8) * 100_000_000;
            }
        }
        numbers.store_slice(out);
    }
}

/// Four bytes are loaded for each number, and vectors shift out those that come after it.
#[inline(always)]
fn by_loads<S: Simd>(simd: S, text: &[u8; 72], numerals: Numerals, out: &mut [i32; 64]) {
    let (mut starts, count) = (numerals.starts, numerals.starts.count_ones() as usize);
    let groups = &mut out.as_chunks_mut::<8>().0[..count.div_ceil(8)];
    for out in groups.as_flattened_mut() {
        let start = starts.trailing_zeros() as usize;
        *out = i32::from_le_bytes(*text[start..].first_chunk().expect("the text is padded"));
        starts &= starts.wrapping_sub(1);
    }
    for out in groups {
        let loaded = i32x8::from_slice(simd, out).cast_unsigned();
        let (bytes, is_file) = (loaded.bitcast::<u8x32<S>>(), (loaded & 0x40).simd_eq(0x40));
        let eights = (bytes - b'0').simd_le(9).select(u8x32::splat(simd, 0), u8x32::splat(simd, 8));
        let eights = eights.bitcast::<u32x8<S>>();
        let mut after = is_file.select(eights ^ 0x0808_0808, eights) & 0x0808_0800;
        after |= after << 8;
        after |= after << 16;
        let digits = (is_file.select(loaded & 0x1f1f_1f1f, loaded & 0x0f0f_0f0f))
            << ((after * 0x0101_0101) >> 24);
        let base = is_file.select(u32x8::splat(simd, 26), u32x8::splat(simd, 10));
        let twos = (digits & 0x00ff_00ff) * base + (digits >> 8 & 0x00ff_00ff);
        ((twos & 0xffff) * (base * base) + (twos >> 16)).cast_signed().store_slice(out);
    }
}

/// Eight bytes are loaded for each number, and three products add up their digits.
#[inline(always)]
fn one_by_one(text: &[u8; 72], numerals: Numerals, out: &mut [i32; 64]) {
    let mut starts = numerals.starts;
    for out in out.iter_mut().take(starts.count_ones() as usize) {
        let start = starts.trailing_zeros() as usize % 64;
        starts &= starts - 1;
        let more = (numerals.inner >> start >> 1).trailing_ones() as usize;
        let bytes = u64::from_le_bytes(*text[start..].first_chunk().expect("the text is padded"));
        let bytes = bytes << (8 * (7 - more.min(7)));
        let eight = if numerals.files >> start & 1 == 0 { decimal(bytes) } else { lettered(bytes) };
        *out = if more < 8 { eight } else { eight * 10 + u64::from(text[start + 8] & 15) } as i32;
    }
}

/// The number that eight digits make, the first in the lowest byte.
#[inline(always)]
fn decimal(bytes: u64) -> u64 {
    let twos = (bytes & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (twos & 0x00ff_00ff_00ff_00ff).wrapping_mul(100 << 16 | 1) >> 16;
    (fours & 0xffff_0000_ffff).wrapping_mul(10_000 << 32 | 1) >> 32
}

/// The same for letters, two of which do not fit a byte.
#[inline(always)]
fn lettered(bytes: u64) -> u64 {
    let twos = (bytes & 0x001f_001f_001f_001f) * 26 + (bytes >> 8 & 0x001f_001f_001f_001f);
    let fours = (twos & 0xffff_0000_ffff) * 676 + (twos >> 16 & 0xffff_0000_ffff);
    (fours & 0xffff_ffff) * 456_976 + (fours >> 32)
}
