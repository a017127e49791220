//! Every test of the public interfaces. They are one program, which builds far sooner than many.

mod check;
mod command;
mod common;
mod convert;
mod docs;
mod explain;
mod finish;
mod generate;
mod grading;
mod hints;
mod out;
mod read;
mod read_options;
mod read_properties;
mod read_rules;
mod shared;
mod solutions;
mod variants;
mod view;
mod why;
