//! Times the search for the fatal move.

fn main() {}
