//! What a path leads to, once its links are followed.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

pub enum Target {
    /// A device, a pipe, or a file that the shell has opened, as `/dev/stdout` may be.
    Stream(File),
    /// A path that is no link, and the file that is there now.
    File { path: PathBuf, old: Option<File> },
}

impl Target {
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            let directory = fs::canonicalize(path.parent().unwrap_or(&path))?;
            #[cfg(unix)]
            if let Some(stream) = open_descriptor(&directory, &path) {
                return stream.map(Self::Stream);
            }
            let Ok(next) = fs::read_link(&path) else { break };
            path = directory.join(next);
        }
        // Opening it also refuses a loop of links, and a file that may not be written.
        match File::options().write(true).open(&path) {
            Ok(device) if !device.metadata()?.is_file() => Ok(Self::Stream(device)),
            Ok(old) => Ok(Self::File { path, old: Some(old) }),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::File { path, old: None }),
            Err(error) => Err(error),
        }
    }
}

/// The stream that a path such as `/dev/fd/1` names, if it names one.
#[cfg(unix)]
#[allow(unsafe_code)]
fn open_descriptor(directory: &Path, path: &Path) -> Option<io::Result<File>> {
    use std::os::fd::BorrowedFd;

    let number: u16 = path.file_name()?.to_str()?.parse().ok()?;
    let is_ours = directory.starts_with(format!("/proc/{}", std::process::id()));
    if directory == "/dev/fd" || (is_ours && directory.ends_with("fd")) {
        // A copy shares its place in the file with the shell, which opening it again would not.
        // SAFETY: it is borrowed only to be copied, and that fails if it is not open.
        let descriptor = unsafe { BorrowedFd::borrow_raw(number.into()) };
        return Some(descriptor.try_clone_to_owned().map(File::from));
    }
    (directory.starts_with("/proc") && directory.ends_with("fd"))
        .then(|| File::options().append(true).open(path))
}
