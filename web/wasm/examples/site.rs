//! The last step of `web/site`: puts the module on standard input into the page.
//!
//! It is an example because `cargo install --git` wants only one package with a binary.

use std::error::Error;
use std::{env, fs, io};

use ktour::Rules;
use ktour::page::{Library, Page};

fn main() -> Result<(), Box<dyn Error>> {
    let out = env::args_os().nth(1).ok_or("name the file to write")?;
    let library = Library::Inside { wasm: io::read_to_string(io::stdin())? };
    let mut random = [0; 16];
    getrandom::fill(&mut random)?;
    Ok(fs::write(out, Page::new(library, None, &Rules::default()).render(random)?)?)
}
