//! The flags that set the rules.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::error::ErrorKind;
use encoding_rs_io::DecodeReaderBytes;
use ktour::{BoardError, First, Input, Piece, Rules, Shape, Size, Start};

use crate::console::printable;

#[derive(Args)]
#[command(
    next_help_heading = "Rules (by default: a square board, from the top left, numbered from 0)"
)]
pub struct RuleFlags {
    /// Accept any size, any start and numbering from 0 or 1, except what other flags set
    #[arg(long)]
    any: bool,
    /// The board must be this size: N, or RxC for R rows and C columns
    #[arg(long, value_name = "SIZE")]
    size: Option<Size>,
    #[command(flatten)]
    pub tour: TourFlags,
    #[command(flatten)]
    text: TextFlags,
}

/// What the boards in some text are.
#[derive(Args)]
pub struct TextFlags {
    /// Treat every unvisited square as a hole, and check only the path
    #[arg(long, conflicts_with = "board")]
    holes: bool,
    /// Read the text as this, whatever it looks like
    #[arg(long, value_enum, value_name = "FORM")]
    input: Option<Input>,
}

/// The board's shape and the piece.
#[derive(Args)]
pub struct GameFlags {
    /// A drawing of the board: one line for each row, with . for a square and # for a hole
    #[arg(long, value_name = "FILE", value_parser = read_shape)]
    board: Option<(PathBuf, Shape)>,
    /// Use another piece: 2,3 moves 2 squares one way and 3 the other; join several moves with +
    #[arg(long, value_name = "A,B[+C,D…]")]
    moves: Option<Piece>,
}

#[derive(Args)]
pub struct TourFlags {
    /// The knight starts here: ROW,COL, where 0,0 is the top left, or a chess name such as b1
    #[arg(long, value_name = "SQUARE")]
    start: Option<Start>,
    /// Steps, and (row,col) pairs in a move list, count from this
    #[arg(long, value_name = "0|1")]
    first: Option<First>,
    /// The last square must be one move from the first
    #[arg(long)]
    closed: bool,
    #[command(flatten)]
    pub game: GameFlags,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        Rules { any: self.any, ..self.text.added_to(self.tour.rules(self.size)) }
    }
}

impl TourFlags {
    pub fn rules(&self, size: Option<Size>) -> Rules {
        Rules { start: self.start, first: self.first, closed: self.closed, ..self.game.rules(size) }
    }
}

impl TextFlags {
    pub fn added_to(&self, rules: Rules) -> Rules {
        Rules { holes: self.holes, input: self.input, ..rules }
    }
}

impl GameFlags {
    /// A size that is not the shape's ends the command, as any other wrong flag does.
    pub fn rules(&self, size: Option<Size>) -> Rules {
        let shape = self.board.as_ref().map(|(_, shape)| shape.clone());
        let rules =
            Rules { size, shape, piece: self.moves.unwrap_or_default(), ..Rules::default() };
        let conflict = |error| clap::Error::raw(ErrorKind::ArgumentConflict, format!("{error}\n"));
        rules.checked().unwrap_or_else(|error| conflict(error).exit())
    }

    /// The file that the shape came from.
    pub fn file(&self) -> Option<&Path> {
        self.board.as_ref().map(|(path, _)| path.as_path())
    }
}

fn read_shape(path: &str) -> Result<(PathBuf, Shape), String> {
    // Room for a separator after each mark of the largest board.
    const MAX_BYTES: u64 = 3 * Size::MAX_SQUARES as u64;
    let text = File::open(path)
        .and_then(|file| io::read_to_string(DecodeReaderBytes::new(file).take(MAX_BYTES)));
    let text = text.map_err(|error| error.to_string())?;
    let shape = text.parse().map_err(|error: BoardError| printable(&error.to_string()))?;
    Ok((path.into(), shape))
}
