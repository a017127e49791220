//! Leaving no process behind.

use std::io;
use std::process::{Child, Command};

/// A child and its descendants, which are killed when this is dropped.
pub struct Tree(pub Child);

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Self)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        #[cfg(windows)]
        let _ =
            Command::new("taskkill").args(["/F", "/T", "/PID", &self.0.id().to_string()]).output();
        let _ = self.0.kill();
        let _ = self.0.wait();
        #[cfg(target_os = "linux")]
        orphans::kill();
    }
}

#[cfg(target_os = "linux")]
pub mod orphans {
    //! Descendants that have left their process group, as `timeout` and `setsid` make them do.

    use std::sync::OnceLock;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// Children of a shell that became ktour by `exec`. They are not ours to end.
    static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

    fn children() -> Vec<Pid> {
        let list = std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
        list.split(' ').filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }

    /// From now on, orphans become children of the main thread, which must be the caller.
    pub fn adopt() {
        INHERITED.get_or_init(children);
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    /// On any other thread than the main one, this finds none.
    pub fn kill() {
        let inherited = INHERITED.get_or_init(children);
        while let Some(orphan) = children().into_iter().find(|pid| !inherited.contains(pid))
            && process::kill_process(orphan, Signal::KILL).is_ok()
            && process::waitpid(Some(orphan), WaitOptions::empty()).is_ok()
        {}
    }
}
