//! The numbers in a block of text, converted in the way that suits their length and the CPU.

use fearless_simd::{i16x32, i32x16, mask8x64, prelude::*, u8x64, u16x32};

/// A bit for each byte of a block. No number here has more than nine digits.
#[derive(Clone, Copy)]
pub(super) struct Masks {
    /// The first byte of each number, the bytes after the first, and those after the fourth.
    pub starts: u64,
    pub inner: u64,
    pub long: u64,
    /// The signs of those that are −1, and each lone `.` or `X`, which stands for that.
    pub signs: u64,
    /// The letters of those that are chess files, which count from a = 1.
    pub files: u64,
    /// The lone `.`s and `X`s, the byte after each token, the ends of rows and the ends of lines.
    pub marks: u64,
    pub ends: u64,
    pub closes: u64,
    pub breaks: u64,
    /// The bytes that a run cannot take.
    pub stops: u64,
}

#[inline(always)]
pub(super) fn convert<S: Simd>(simd: S, text: &[u8; 72], masks: Masks, out: &mut [i32; 64]) {
    let bytes = u8x64::from_slice(simd, &text[..64]);
    let values = mask8x64::from_bitmask(simd, masks.files).select(bytes & 31, bytes & 15);
    if masks.inner & (masks.inner >> 1 | masks.files) == 0 {
        two_digits(simd, [values, u8x64::from_slice(simd, &text[1..65]) & 15], masks, out);
    } else if size_of::<S::u8s>() == 64 && masks.starts.count_ones() <= 16 && masks.signs == 0 {
        by_shuffles(simd, values, masks, out);
    } else {
        one_by_one(text, masks, out);
    }
}

/// Each number fits a byte, so all are worked out where they stand and then moved together.
#[inline(always)]
fn two_digits<S: Simd>(simd: S, [first, second]: [u8x64<S>; 2], masks: Masks, out: &mut [i32; 64]) {
    let tens = ((first & 15).bitcast::<u16x32<S>>() * 10).bitcast::<u8x64<S>>();
    let numbers = mask8x64::from_bitmask(simd, masks.inner >> 1).select(tens + second, first);
    let numbers = mask8x64::from_bitmask(simd, masks.signs).select(u8x64::splat(simd, !0), numbers);
    let packed = numbers.compress(mask8x64::from_bitmask(simd, masks.starts)).cast_signed().widen();
    // A separator follows each number, but a rank follows a file at once.
    let halves = [packed.0, packed.1].into_iter().take(1 + usize::from(masks.files != 0));
    for (half, out) in halves.zip(out.as_chunks_mut::<32>().0) {
        let (low, high) = half.widen();
        low.store_slice(&mut out[..16]);
        high.store_slice(&mut out[16..]);
    }
}

/// Each of sixteen numbers takes four lanes, into which its digits are shuffled four at a time.
#[inline(always)]
fn by_shuffles<S: Simd>(simd: S, values: u8x64<S>, masks: Masks, out: &mut [i32; 64]) {
    let (lanes, zeros) = (u8x64::from_fn(simd, |lane| lane as u8), u8x64::splat(simd, 0));
    let lasts = (masks.starts | masks.inner) & !(masks.inner >> 1);
    let first = lanes.compress(mask8x64::from_bitmask(simd, masks.starts)).swizzle_dyn(lanes >> 2);
    let last = lanes.compress(mask8x64::from_bitmask(simd, lasts)).swizzle_dyn(lanes >> 2);
    let base = i32x16::from_fn(simd, |lane| [if masks.files == 0 { 10 } else { 26 }, 10][lane % 2]);
    let (mut numbers, square) = (i32x16::splat(simd, 0), base * base);
    let [tens, hundreds] = [base * 0x1_0001, square | 1 << 16].map(|it| it.bitcast::<i16x32<S>>());
    for (back, longer) in [(8, masks.long & masks.long << 4), (4, masks.long), (0, 1)] {
        if longer != 0 {
            let places = last - (!lanes & 3) - back;
            let is_digit = places.cast_signed().simd_ge(first.cast_signed());
            let digits = is_digit.select(values.swizzle_dyn(places), zeros).bitcast::<i16x32<S>>();
            let twos = (digits & 255) * tens + (digits >> 8_u32);
            numbers = numbers * (square * square) + twos.pairwise_dot_product(hundreds);
        }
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
        if masks.files >> start & 1 == 1 {
            *out = text[start..][..=more].iter().fold(0, |file, it| file * 26 + i32::from(it & 31));
        }
    }
}
