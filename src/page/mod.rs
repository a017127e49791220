//! The page, and the answers that it asks for. The server and the WebAssembly build both only
//! pass requests to [`answer`].

mod document;
mod examples;
mod finish;
mod listing;
mod question;
mod replay;
mod rule_form;
mod text;

pub use document::{Library, Page};
pub use listing::{Listing, MAX_BOARDS};
pub use question::{answer, answer_for, reply};
pub use text::MAX_BYTES;

/// Why a request was not met, in words for the page to show.
type Refusal = Box<dyn std::error::Error>;
