//! The flags that set the rules.

use clap::Args;
use ktour::{First, Rules, Size, Start};

#[derive(Args)]
#[command(
    next_help_heading = "Rules (by default: a square board, from the top left, numbered from 0)"
)]
pub struct RuleFlags {
    /// Accept any rectangle, any start and numbering from 0 or 1, unless given below
    #[arg(long)]
    any: bool,
    /// The board must be this size: N, or RxC for R rows and C columns
    #[arg(long, value_name = "SIZE")]
    size: Option<Size>,
    #[command(flatten)]
    tour: TourFlags,
}

#[derive(Args)]
pub struct TourFlags {
    /// The knight starts here: ROW,COL from 0 from the top left, or a chess name such as b1
    #[arg(long, value_name = "SQUARE")]
    start: Option<Start>,
    /// Steps, and (row,col) pairs in a move list, count from this
    #[arg(long, value_name = "0|1")]
    first: Option<First>,
    /// The last square is a knight's move from the first
    #[arg(long)]
    closed: bool,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        Rules { any: self.any, size: self.size, ..self.tour.rules() }
    }
}

impl TourFlags {
    pub fn rules(&self) -> Rules {
        Rules { start: self.start, first: self.first, closed: self.closed, ..Rules::default() }
    }
}
