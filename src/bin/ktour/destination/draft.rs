//! A file's next contents, kept beside it until they are whole.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use crate::interrupt;
use crate::status::Error;

/// The draft that Ctrl-C removes. While this lock is held, Ctrl-C waits.
fn unpublished() -> MutexGuard<'static, Option<PathBuf>> {
    static PATH: Mutex<Option<PathBuf>> = Mutex::new(None);
    PATH.lock().unwrap_or_else(PoisonError::into_inner)
}

/// It is removed when dropped, and on Ctrl-C.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    /// The old file, if a new one could not pass for it. The draft is then copied into it.
    irreplaceable: Option<File>,
}

impl Draft {
    pub fn beside(target: PathBuf, old: Option<File>) -> Result<Self, Error> {
        let mut draft_path = unpublished();
        interrupt::on_interrupt(|| {
            let draft_path = unpublished();
            let _ = draft_path.as_ref().map(fs::remove_file);
            interrupt::exit()
        })?;
        let file = tempfile::Builder::new()
            .prefix(".ktour-")
            .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
        *draft_path = Some(file.path().to_owned());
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

    /// The draft reaches the disk before the old file is touched, so a crash leaves one of them whole.
    pub fn publish(mut self) -> Result<(), Error> {
        self.file().sync_all()?;
        let mut draft_path = unpublished();
        *draft_path = None;
        let Some(old) = self.irreplaceable else {
            return Ok(self.file.persist(self.target).map(drop).map_err(|error| error.error)?);
        };
        if let Err(error) = copy_over(self.file.as_file(), &old) {
            self.file.disable_cleanup(true);
            let kept = self.file.path().display();
            return Err(format!("{error}; the whole output is kept in {kept}").into());
        }
        // It is removed here, while Ctrl-C still waits.
        Ok(self.file.close()?)
    }
}

fn copy_over(mut draft: &File, mut old: &File) -> io::Result<()> {
    draft.rewind()?;
    let length = io::copy(&mut draft, &mut old)?;
    old.set_len(length)?;
    old.sync_all()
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
