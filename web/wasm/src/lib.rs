//! The library's answers, for `web/src/worker.js`. One buffer holds the request, then the reply.

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request, and says where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the request, and says where the reply is.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = ktour::page::answer(buffer);
        buffer.as_ptr()
    })
}

/// The length of the reply.
#[unsafe(no_mangle)]
pub extern "C" fn reply_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
