//! Tidying up on Ctrl-C, a hang-up or `kill`.
#![allow(unsafe_code)]

use std::process;

use crate::console;
use crate::status::Error;

/// The status that a shell gives a command ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Ends a command that was interrupted.
pub fn exit() -> ! {
    console::complain("interrupted");
    process::exit(INTERRUPTED)
}

/// Has an interrupt run `handle`. A command may call this once.
pub fn on_interrupt(handle: impl Fn() + Send + 'static) -> Result<(), Error> {
    // What the caller ignores, as `nohup` does a hang-up, must stay ignored.
    #[cfg(unix)]
    let ignored: Vec<_> =
        [libc::SIGHUP, libc::SIGINT, libc::SIGTERM].into_iter().filter(is_ignored).collect();
    ctrlc::set_handler(handle)?;
    #[cfg(unix)]
    for signal in ignored {
        // SAFETY: this installs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    Ok(())
}

#[cfg(unix)]
fn is_ignored(signal: &libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new one the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(*signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
