//! Memory that grows with a board: allocation that can fail, huge pages and prefetching.

use super::BoardError;

/// Makes room for `more` items.
#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), BoardError> {
    if items.capacity() - items.len() < more { grow(items, more) } else { Ok(()) }
}

#[inline(always)]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), BoardError> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

#[inline]
pub(crate) fn extend<T: Copy>(items: &mut Vec<T>, more: &[T]) -> Result<(), BoardError> {
    reserve(items, more.len())?;
    items.extend_from_slice(more);
    Ok(())
}

fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), BoardError> {
    // Doubling may not fit where the board itself does.
    (items.try_reserve(more).or_else(|_| items.try_reserve_exact(more.max(items.len() / 16))))
        .map_err(|_| BoardError::OutOfMemory)?;
    #[cfg(target_os = "linux")]
    advise_huge_pages(items.as_mut_ptr().cast(), items.capacity() * size_of::<T>());
    Ok(())
}

pub(crate) fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>, BoardError> {
    let mut copy = Vec::new();
    extend(&mut copy, items).map(|()| copy)
}

/// An empty list that can take `len` items without growing.
pub(crate) fn room_for<T>(len: usize) -> Result<Vec<T>, BoardError> {
    let mut items = Vec::new();
    reserve(&mut items, len).map(|()| items)
}

/// `len` copies of `value`.
pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, BoardError> {
    let mut items = room_for(len)?;
    items.resize(len, value);
    Ok(items)
}

/// Faulting in a large board 4 KiB at a time costs more than parsing it.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn advise_huge_pages(start: *mut std::ffi::c_void, bytes: usize) {
    use rustix::mm::{Advice, madvise};
    if bytes >= 4 << 20 {
        // Advice on only part of a mapping would split it, and growing it would then copy it.
        let lead = start.addr() % rustix::param::page_size();
        // SAFETY: these pages hold a live allocation, and this advice changes no contents.
        let _ =
            unsafe { madvise(start.wrapping_byte_sub(lead), lead + bytes, Advice::LinuxHugepage) };
    }
}

/// Starts to draw an address into the cache, whether or not it is in bounds.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this hint, and it never faults, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}
