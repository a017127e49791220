//! One window after another. Where it may read ahead, other threads draw their skeletons.

use std::collections::VecDeque;
use std::io::Read;
use std::mem::{swap, take};
use std::sync::{Arc, Mutex, PoisonError};

use super::window::Window;
use crate::board::memory;
use crate::read::error::ReadError;
use crate::threads;

/// So many windows are read before threads are worth starting, and then wait their turn.
const DEPTH: usize = 4;

/// A window is drawn by the first thread to lock it.
type Shared = Arc<Mutex<Window>>;

#[derive(Default)]
pub(super) struct Feed {
    pub may_read_ahead: bool,
    usual_windows: usize,
    waiting: VecDeque<Result<Shared, ReadError>>,
    /// What the latest window that was read left over, unless the input ended or failed there.
    rest: Option<Vec<u8>>,
}

impl Feed {
    /// Moves on from the first `used` bytes of a window. Reading ahead, they must be all of it.
    pub fn advance(
        &mut self,
        window: &mut Window,
        used: usize,
        source: &mut dyn Read,
    ) -> Result<(), ReadError> {
        self.usual_windows += usize::from(self.may_read_ahead && window.is_usual());
        if self.usual_windows == DEPTH && self.waiting.is_empty() && threads::has_helpers() {
            self.rest = Some(memory::copied(window.rest())?);
            (0..DEPTH).for_each(|_| self.read_ahead(Shared::default(), source));
        }
        match self.waiting.pop_front().transpose()? {
            Some(next) => {
                // While another thread is busy with it, draw later ones.
                let later = self.waiting.iter().flatten();
                later.take_while(|_| next.try_lock().is_err()).for_each(draw);
                swap(window, &mut next.lock().unwrap_or_else(PoisonError::into_inner));
                self.read_ahead(next, source);
            }
            None => window.refill(used, source)?,
        }
        window.draw();
        Ok(())
    }

    /// Fills a spare window, and offers it to the other threads.
    fn read_ahead(&mut self, spare: Shared, source: &mut dyn Read) {
        let Some(rest) = take(&mut self.rest) else { return };
        let mut window = spare.lock().unwrap_or_else(PoisonError::into_inner);
        let read = window.follow(&rest, source).and_then(|()| {
            self.rest = (!window.is_last).then(|| memory::copied(window.rest())).transpose()?;
            Ok(())
        });
        drop(window);
        let offered = spare.clone();
        threads::offer(move || draw(&offered));
        self.waiting.push_back(read.map(|()| spare));
    }
}

fn draw(window: &Shared) {
    if let Ok(mut window) = window.try_lock() {
        window.draw();
    }
}
