//! The answers that the page asks for.
