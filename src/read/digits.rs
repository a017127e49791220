//! The numbers in a block of text, converted in the way that suits their length and the CPU.

use fearless_simd::{mask8x64, prelude::*, u8x64, u16x32};

/// A bit for each byte of a block. No number here has more than nine digits.
#[derive(Clone, Copy)]
pub(super) struct Masks {
    /// The first byte of each number, and the bytes after the first.
    pub starts: u64,
    pub inner: u64,
    /// The signs of those that are −1, and each lone `.` or `X`, which stands for that.
    pub signs: u64,
    /// The letters of those that are chess files, which count in base 26 from a = 1.
    pub files: u64,
    /// The lone `.`s and `X`s, the byte after each token, and the brackets that end rows.
    pub marks: u64,
    pub ends: u64,
    pub closes: u64,
    /// The bytes that a run cannot take.
    pub stops: u64,
}

#[inline(always)]
pub(super) fn convert<S: Simd>(simd: S, text: &[u8; 72], masks: Masks, out: &mut [i32; 64]) {
    if masks.inner & (masks.inner >> 1 | masks.files) == 0 {
        return two_digits(simd, text, masks, out);
    }
    one_by_one(text, masks, out);
    let mut signs = masks.signs & masks.starts;
    while signs != 0 {
        out[(masks.starts & (signs - 1) & !signs).count_ones() as usize % 64] = -1;
        signs &= signs - 1;
    }
}

/// Each number fits a byte, so all are worked out where they stand and then moved together.
#[inline(always)]
fn two_digits<S: Simd>(simd: S, text: &[u8; 72], masks: Masks, out: &mut [i32; 64]) {
    let bytes = u8x64::from_slice(simd, &text[..64]);
    let first = bytes.simd_gt(b'9').select(bytes & 31, bytes & 15);
    let second = u8x64::from_slice(simd, &text[1..65]) & 15;
    let tens = ((bytes & 15).bitcast::<u16x32<S>>() * 10).bitcast::<u8x64<S>>();
    let mut numbers = mask8x64::from_bitmask(simd, masks.inner >> 1).select(tens + second, first);
    if masks.signs != 0 {
        numbers = mask8x64::from_bitmask(simd, masks.signs).select(u8x64::splat(simd, !0), numbers);
    }
    let packed = numbers.compress(mask8x64::from_bitmask(simd, masks.starts)).cast_signed().split();
    // A separator follows each number, but a rank follows a file at once.
    let halves = [packed.0, packed.1].into_iter().take(1 + usize::from(masks.files != 0));
    for (bytes, out) in halves.zip(out.as_chunks_mut::<32>().0) {
        let (low, high) = bytes.widen();
        for (numbers, out) in [low, high].into_iter().zip(out.as_chunks_mut::<16>().0) {
            let (low, high) = numbers.widen();
            low.combine(high).store_slice(out);
        }
    }
}

/// Eight bytes are loaded for each number, and three products add up their digits.
#[inline(always)]
fn one_by_one(text: &[u8; 72], masks: Masks, out: &mut [i32; 64]) {
    let mut starts = masks.starts;
    for out in out.iter_mut().take(starts.count_ones() as usize) {
        let start = starts.trailing_zeros() as usize % 64;
        starts &= starts - 1;
        let more = (masks.inner >> start >> 1).trailing_ones() as usize;
        let bytes = u64::from_le_bytes(*text[start..].first_chunk().expect("the text is padded"));
        let bytes = bytes << (8 * (7 - more.min(7)));
        let eight = if masks.files >> start & 1 == 0 { decimal(bytes) } else { lettered(bytes) };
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
