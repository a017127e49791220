//! `ktour view`: the animated page, served on loopback or written as one file.

mod examples;
mod guard;
mod input;
mod listing;
mod page;
mod replay;
mod rule_form;
mod server;

use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use clap::Args;
use ktour::Rules;

use self::input::Input;
use self::listing::Listing;
use self::page::Page;
use crate::console::{self, Console};
use crate::destination::write_to;
use crate::flags::RuleFlags;
use crate::status::{Outcome, Status};

/// Watch the check in a browser, move by move
#[derive(Args)]
#[command(after_help = "\
Examples:
  ktour view
  ktour view tour.txt
  ./my-solver | ktour view --any -
  ktour view tour.txt --out page.html

Exit status with --out: 0 written, whether or not it is a tour; 2 something could not be read.")]
pub struct View {
    /// A file of grids or move lists; - is standard input. Without one, the examples are shown
    file: Option<PathBuf>,
    /// The port to serve on, or 0 for any free one. Notes are kept for each port
    #[arg(long, default_value_t = 2596)]
    port: u16,
    /// Print the page's address, but do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Write one self-contained page that plays offline, instead of serving
    #[arg(short, long, value_name = "FILE", conflicts_with = "port")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl View {
    pub fn run(self) -> Outcome {
        let input = self.file.as_deref().map(Input::open).transpose()?;
        match &self.out {
            Some(path) => export(input, &self.rules.rules(), path),
            None => self.serve(input),
        }
    }

    fn serve(&self, input: Option<Input>) -> Outcome {
        let port = self.port;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            if error.kind() == ErrorKind::AddrInUse {
                format!("port {port} is taken: choose another with --port, or any with --port 0")
            } else {
                format!("cannot serve on port {port}: {error}")
            }
        })?;
        let address = format!("http://{}/", listener.local_addr()?);
        let mut console = Console::new();
        console.print(|out| writeln!(out, "{address}"))?;
        console.flush()?;
        if input.is_none() {
            console::remark(
                "Showing the examples. For your own tour, name a file, or - for a pipe.",
            );
        }
        console::remark("Press Ctrl-C to stop.");
        if !self.no_open && open::that_detached(&address).is_err() {
            console::remark("No browser could be started: open that address in one.");
        }
        server::serve(listener, input, self.rules.rules())
    }
}

/// Writes the page if any board can be played. As in `check`, an unreadable one is still trouble.
fn export(input: Option<Input>, rules: &Rules, path: &Path) -> Outcome {
    let mut status = Status::Success;
    let mut listing = None;
    if let Some(input) = &input {
        let found = listing.insert(Listing::of(&input.bytes()?, rules));
        for problem in found.problems() {
            console::complain(format_args!("{input}{problem}"));
            status = Status::Trouble;
        }
        if !found.has_replay() {
            return Ok(status);
        }
        if found.has_more {
            console::remark(format_args!(
                "The page holds the first {} boards.",
                listing::MAX_BOARDS
            ));
        }
    }
    let page = Page::new(input.as_ref(), rules).exported(listing).render()?;
    write_to(Some(path), |out| Ok(out.write_all(page.as_bytes()).map(|()| Status::Success)?))?;
    if status == Status::Trouble {
        console::remark("The page was written, and plays the other boards.");
    }
    Ok(status)
}
