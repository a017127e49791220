//! Boards and verdicts as text, JSON and SVG.

mod advice;
mod convert;
mod diagram;
mod error;
mod findings;
mod marks;
mod message;
mod pen;
mod read_back;
mod record;
mod report;
mod step_table;
mod style;
mod svg;
mod text;
mod why;

pub use advice::Face;
pub use convert::{Format, write};
pub use error::WriteError;
pub use report::Report;
pub use step_table::TableFormat;
pub use style::Style;
