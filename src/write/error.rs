//! Why a board was not written.

use std::io;

use crate::board::BoardError;

/// Why a board was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The form would change the board. Nothing was written.
    #[error("cannot write the board in this format: {0}")]
    CannotHold(String),
    /// Memory ran out.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl WriteError {
    pub(super) fn from_layout(error: BoardError) -> Self {
        match error {
            BoardError::NearlyEmpty { .. } => Self::CannotHold(error.to_string()),
            _ => error.into(),
        }
    }

    pub(super) fn refuse<T>(reason: impl Into<String>) -> Result<T, Self> {
        Err(Self::CannotHold(reason.into()))
    }
}
