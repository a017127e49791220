//! The numbers in a block of text, converted in the way that suits their length and the CPU.

use fearless_simd::{i16x32, i32x16, mask8x64, prelude::*, u8x64, u16x32};

/// A bit for each byte of a block. No number here has more than nine digits.
#[derive(Clone, Copy)]
pub(super) struct Masks {
    /// The first byte of each number, and the bytes after the first.
    pub starts: u64,
    pub inner: u64,
    /// The signs of those that are −1, and each lone `.` or `X`, which stands for that.
    pub signs: u64,
    /// The letters of those that are chess files, which count from a = 1.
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
    if masks.inner & masks.inner >> 1 == 0 {
        two_digits(simd, text, masks, out);
    } else if size_of::<S::u8s>() == 64 && masks.starts.count_ones() <= 16 && masks.signs == 0 {
        by_shuffles(simd, text, masks, out);
    } else {
        one_by_one(text, masks, out);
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

/// Each of sixteen numbers takes four lanes, into which its digits are shuffled four at a time.
#[inline(always)]
fn by_shuffles<S: Simd>(simd: S, text: &[u8; 72], masks: Masks, out: &mut [i32; 64]) {
    let (lanes, zeros) = (u8x64::from_fn(simd, |lane| lane as u8), u8x64::splat(simd, 0));
    let lasts = (masks.starts | masks.inner) & !(masks.inner >> 1);
    let first = lanes.compress(mask8x64::from_bitmask(simd, masks.starts)).swizzle_dyn(lanes >> 2);
    let last = lanes.compress(mask8x64::from_bitmask(simd, lasts)).swizzle_dyn(lanes >> 2);
    let (mut numbers, weights) = (i32x16::splat(simd, 0), i32x16::splat(simd, 1 << 16 | 100));
    for back in [8, 4, 0] {
        let places = last - (!lanes & 3) - back;
        let digits = u8x64::from_slice(simd, &text[..64]).swizzle_dyn(places) & 15;
        let digits = places.cast_signed().simd_ge(first.cast_signed()).select(digits, zeros);
        let twos = ((digits.bitcast::<u16x32<S>>() * (10 << 8 | 1)) >> 8_u32).cast_signed();
        numbers = numbers * 10_000 + twos.pairwise_dot_product(weights.bitcast::<i16x32<S>>());
    }
    numbers.store_slice(&mut out[..16]);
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
        let digits = (bytes << (8 * (7 - more.min(7)))) & 0x0f0f_0f0f_0f0f_0f0f;
        let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff_0000_ffff;
        let eight = (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i32;
        let number = if more < 8 { eight } else { eight * 10 + i32::from(text[start + 8] & 15) };
        *out = number | -i32::from(masks.signs >> start & 1 == 1);
    }
}
