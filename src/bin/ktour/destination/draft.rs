//! A file's next contents, kept beside it until they are whole.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::PathBuf;

use tempfile::NamedTempFile;

use crate::interrupt;
use crate::status::Error;

/// It is removed when dropped, and on Ctrl-C.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    /// The old file, if a new one could not pass for it. The draft is then copied into it.
    irreplaceable: Option<File>,
}

impl Draft {
    pub fn beside(target: PathBuf, old: Option<File>) -> Result<Self, Error> {
        let file = tempfile::Builder::new()
            .prefix(".ktour-")
            .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
        let path = file.path().to_owned();
        interrupt::on_interrupt(move || {
            let _ = fs::remove_file(&path);
            interrupt::exit()
        })?;
        let mut irreplaceable = None;
        if let Some(old) = old {
            let metadata = old.metadata()?;
            irreplaceable = (!take_identity(file.as_file(), &metadata)).then_some(old);
            file.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Self { file, target, irreplaceable })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn publish(mut self) -> io::Result<()> {
        let Some(mut old) = self.irreplaceable else {
            return self.file.persist(self.target).map(drop).map_err(|error| error.error);
        };
        self.file.rewind()?;
        let length = io::copy(self.file.as_file_mut(), &mut old)?;
        old.set_len(length)
    }
}

/// Gives a draft the old file's owner. That may not be allowed, and its hard links cannot follow.
#[cfg(unix)]
fn take_identity(draft: &File, old: &fs::Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1 && fchown(draft, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn take_identity(_: &File, _: &fs::Metadata) -> bool {
    true
}
