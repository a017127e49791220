//! Boards and verdicts as text, JSON and SVG.

mod buffer;
mod convert;
mod diagram;
mod message;
mod pen;
mod report;
mod step_table;
mod svg;
mod text;

pub use convert::{Format, WriteError, write};
pub use report::{Report, Style};
pub use step_table::TableFormat;
