//! `ktour view`: the animated page, served on loopback or written as one file.

mod guard;
mod input;
mod server;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use clap::Args;
use ktour::Rules;
use ktour::page::{Library, Listing, MAX_BOARDS, Page};

use self::input::Input;
use crate::console::{self, Console};
use crate::destination::{refuse_overwrite, write_to};
use crate::flags::RuleFlags;
use crate::status::{Error, Outcome, Status};

/// Watch the check in a browser, move by move
#[derive(Args)]
#[command(after_help = "\
Examples:
  ktour view
  ktour view tour.txt
  ./my-solver | ktour view --any -
  ./my-solver | ktour view --out page.html

Exit status with --out: 0 written, whether or not it is a tour; 2 something could not be read.")]
pub struct View {
    /// A file of grids or move lists, or - for standard input. Without one, the page shows
    /// examples, but --out reads a pipe if there is one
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
        let Some(out) = &self.out else {
            return self.serve(self.file.as_deref().map(Input::open).transpose()?);
        };
        self.rules.tour.game.file().map_or(Ok(()), |shape| refuse_overwrite(shape, out))?;
        let pipe = (!io::stdin().is_terminal()).then_some(Path::new("-"));
        let mut input = None;
        if let Some(path) = self.file.as_deref().or(pipe) {
            refuse_overwrite(path, out)?;
            input =
                Some(Input::open(path)?).filter(|it| self.file.is_some() || !it.is_empty_pipe());
        }
        export(input, &self.rules.rules(), out)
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
        for (position, problem) in found.problems() {
            console::complain(format_args!("{input}{}: {problem}", console::place(position)));
            status = Status::Trouble;
        }
        if !found.has_replay() {
            return Ok(status);
        }
        if found.has_more() {
            console::remark(format_args!(
                "The page counts every board, but holds only the first {MAX_BOARDS} of each verdict."
            ));
        }
    }
    let page = render(Library::Absent { listing }, input.as_ref(), rules)?;
    write_to(Some(path), |out| Ok(out.write_all(page.as_bytes()).map(|()| Status::Success)?))?;
    if status == Status::Trouble {
        console::remark("The page was written, and plays the other boards.");
    }
    Ok(status)
}

fn render(library: Library, input: Option<&Input>, rules: &Rules) -> Result<String, Error> {
    let mut random = [0; 16];
    getrandom::fill(&mut random)?;
    Ok(Page::new(library, input.map(|input| input.name().into()), rules).render(random)?)
}
