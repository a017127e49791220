//! How a command ends.

/// The exit status, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A board is invalid, or no such tour exists.
    Invalid = 1,
    /// Something could not be read or written.
    Trouble = 2,
}

pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// A status, or an error that is printed and means [`Status::Trouble`].
pub type Outcome = Result<Status, Error>;

impl Status {
    pub fn of_verdict(valid: bool) -> Self {
        if valid { Self::Success } else { Self::Invalid }
    }
}
