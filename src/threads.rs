//! The other cores, for work on large boards.
//!
//! Plain rayon puts the calling thread to sleep while its pool works, which on a board of 520×520
//! takes a sixth longer, and its global pool hangs in a forked child.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::{env, hint, process, thread};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// With fewer squares than this to work on, a thread takes longer to wake than it saves.
pub(crate) const SQUARES_PER_THREAD: usize = 1 << 17;

/// How many times the calling thread polls for the others before it sleeps.
const SPINS: usize = 1000;

/// How many threads, this one included, are worth using on a board.
#[inline]
pub(crate) fn count_for(squares: usize) -> usize {
    match squares / SQUARES_PER_THREAD {
        ..=1 => 1,
        wanted => wanted.min(1 + helpers().map_or(0, ThreadPool::current_num_threads)),
    }
}

/// Whether all jobs pass, with `threads` taking them in turn and stopping after one fails.
pub(crate) fn all<J>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    passes: impl Fn(J) -> bool + Sync,
) -> bool {
    let jobs = Mutex::new(Some(jobs));
    let next = || jobs.lock().ok()?.as_mut()?.next();
    let work = || {
        if !std::iter::from_fn(next).all(&passes)
            && let Ok(mut jobs) = jobs.lock()
        {
            *jobs = None;
        }
    };
    let busy = AtomicUsize::new(threads - 1);
    match (threads > 1).then(helpers).flatten() {
        Some(pool) => pool.in_place_scope(|scope| {
            for _ in 1..threads {
                scope.spawn(|_| {
                    work();
                    busy.fetch_sub(1, Relaxed);
                });
            }
            work();
            // The others are on their last job, which ends sooner than this could sleep and wake.
            (0..SPINS).take_while(|_| busy.load(Relaxed) > 0).for_each(|_| hint::spin_loop());
        }),
        None => work(),
    }
    matches!(jobs.into_inner(), Ok(Some(_)))
}

/// A thread for each other core, within `RAYON_NUM_THREADS`, which counts the caller.
/// There are none if they cannot start, or in a forked child, such
/// as a Python worker, which would wait for ever for its parent's.
fn helpers() -> Option<&'static ThreadPool> {
    static POOL: OnceLock<Option<(ThreadPool, u32)>> = OnceLock::new();
    let (pool, owner) = POOL
        .get_or_init(|| {
            let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
            let cores = thread::available_parallelism().ok()?;
            let others = asked.map_or(cores, |asked| cores.min(asked)).get() - 1;
            let pool = (others > 0).then(|| ThreadPoolBuilder::new().num_threads(others).build());
            Some((pool?.ok()?, process::id()))
        })
        .as_ref()?;
    (*owner == process::id()).then_some(pool)
}
