//! Times the library and the command beside their baselines, and prints Markdown tables.
//!
//! `cargo bench -- WORD` runs only the tables whose name has that word in it.

mod baselines;
mod command;
mod inputs;
mod library;
mod timing;
mod variants;

use std::env;

const TABLES: [(&str, fn()); 10] = [
    ("check_valid_grid", library::check_valid_grid),
    ("is_valid and explain", library::explain),
    ("holes and other pieces", variants::check),
    ("generate", library::generate),
    ("command: reading", command::reading),
    ("command: layouts", command::layouts),
    ("command: reports", command::reports),
    ("command: writing", command::writing),
    ("command: growth", command::growth),
    ("command: start-up", command::start_up),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [role, path] = &arguments[..] {
        return command::play_baseline(role, path);
    }
    for (name, print_table) in TABLES {
        if arguments.iter().all(|word| name.contains(word)) {
            println!("\n### {name}\n");
            print_table();
        }
    }
}
