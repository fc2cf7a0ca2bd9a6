//! Runs Rust with the GIL released, so that Ctrl-C is heard and a forked child never hangs.
//!
//! Rayon's global pool is never started: its threads would not survive a fork. Long work goes to a
//! pool that belongs to this process, and short work stays on the caller's thread.

use std::{
    cell::LazyCell,
    io,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use hedgerow::Progress;
use hedgerow_formats::Result;

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{error::Outcome, text::Text};

/// Work on fewer cells is over before other threads could help.
const FEW_CELLS: usize = 1 << 16;
/// How often Python's signal handlers get their turn.
const PULSE: Duration = Duration::from_millis(20);
/// How long interrupted work has to stop, before it is left to finish unseen.
const GRACE: Duration = Duration::from_millis(200);
const MAX_THREADS: u64 = 1024;

/// The pool, and the process that its threads are in. It is locked only with the GIL held, so never
/// at the moment of a fork.
static POOL: Mutex<Option<(u32, Arc<ThreadPool>)>> = Mutex::new(None);

thread_local! {
    /// Whether this thread is a pool of its own, in which rayon's calls simply run in turn.
    static IS_OWN_POOL: LazyCell<bool> = LazyCell::new(|| {
        // Rayon never frees such a pool, so a program that starts threads without end gets only so many.
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let alone = ThreadPoolBuilder::new().num_threads(1).use_current_thread();
        MADE.fetch_add(1, Relaxed) < 256 && alone.build().map(std::mem::forget).is_ok()
    });
}

/// Two libraries and the standard streams set themselves up under a lock on first use. A child that another
/// thread forked at that moment would wait for ever, so this runs at import, with the GIL held.
pub fn set_up_libraries() {
    std::hint::black_box((fearless_simd::Level::new(), crossbeam_epoch::default_collector()));
    std::hint::black_box((io::stdin(), io::stdout()));
}

/// How one call is run.
#[derive(Clone, Copy)]
pub struct Work {
    is_short: bool,
    leaves_files: bool,
    threads: Option<usize>,
}

impl Work {
    pub const LONG: Self = Self { is_short: false, leaves_files: false, threads: None };
    /// After Ctrl-C it is waited for, so that it removes its unfinished files.
    pub const WRITING: Self = Self { leaves_files: true, ..Self::LONG };

    /// Work in step with this many cells.
    pub fn on(cells: usize) -> Self {
        Self { is_short: cells < FEW_CELLS, ..Self::LONG }
    }

    pub fn long(self) -> Self {
        Self { is_short: false, ..self }
    }

    /// For one of many calls, of which only some are worth other threads.
    pub fn again_on(self, cells: usize) -> Self {
        Self { is_short: cells < FEW_CELLS || self.threads == Some(1), ..self }
    }

    pub fn threads(self, threads: Option<Text>) -> Outcome<Self> {
        let threads = threads.map(|threads| threads.whole_in("threads", 1..=MAX_THREADS)).transpose()?;
        Ok(Self { threads: threads.map(|threads| threads as usize), ..self })
    }

    pub fn run<T: Send + 'static>(
        self,
        py: Python,
        work: impl FnOnce(Progress) -> Result<T> + Send + 'static,
    ) -> Outcome<T> {
        if !self.is_short || !IS_OWN_POOL.with(|is_own| **is_own) {
            return self.run_in_pool(py, work);
        }
        // When signals were last heard, and the exception that one raised.
        let state = Mutex::new((None, None));
        let go_on = |_, _| {
            let (heard, interrupt) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
            if interrupt.is_none() && heard.get_or_insert_with(Instant::now).elapsed() > PULSE {
                (*heard, *interrupt) = (None, Python::attach(|py| py.check_signals()).err());
            }
            interrupt.is_none()
        };
        let result = py.detach(|| work(&go_on));
        let (_, interrupt) = state.into_inner().unwrap_or_else(PoisonError::into_inner);
        interrupt.map_or_else(|| Ok(result?), |error| Err(error.into()))
    }

    /// For one quick pass over Python's own memory. That is only lent, so Ctrl-C waits for the end.
    pub fn run_borrowing<T: Send>(py: Python, work: impl FnOnce() -> Result<T> + Send) -> Outcome<T> {
        let pool =
            (!IS_OWN_POOL.with(|is_own| **is_own)).then(shared_pool).transpose().map_err(PyErr::from)?;
        Ok(py.detach(|| match pool {
            Some(pool) => pool.install(work),
            None => work(),
        })?)
    }

    fn run_in_pool<T: Send + 'static>(
        self,
        py: Python,
        work: impl FnOnce(Progress) -> Result<T> + Send + 'static,
    ) -> Outcome<T> {
        let pool = self.threads.map_or_else(shared_pool, start_pool).map_err(PyErr::from)?;
        let (is_wanted, (sender, mut receiver)) = (Arc::new(AtomicBool::new(true)), mpsc::channel());
        let go_on = is_wanted.clone();
        pool.spawn(move || {
            // Nobody listens after an interrupt.
            let _ = sender.send(catch_unwind(AssertUnwindSafe(|| work(&|_, _| go_on.load(Relaxed)))));
        });
        let mut wait = |time| {
            let receiver = &mut receiver;
            py.detach(move || receiver.recv_timeout(time))
        };
        let interrupt = loop {
            if let Ok(result) = wait(PULSE) {
                return Ok(result.unwrap_or_else(|panic| resume_unwind(panic))?);
            }
            if let Err(interrupt) = py.check_signals() {
                break interrupt;
            }
        };
        is_wanted.store(false, Relaxed);
        while let Err(RecvTimeoutError::Timeout) = wait(GRACE) {
            if !self.leaves_files || py.check_signals().is_err() {
                // The next call gets threads that are free.
                POOL.lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .take_if(|(_, shared)| Arc::ptr_eq(shared, &pool));
                break;
            }
        }
        Err(interrupt.into())
    }
}

fn shared_pool() -> io::Result<Arc<ThreadPool>> {
    let (mut shared, process) = (POOL.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
    // Dropping a parent's pool would take locks that its threads may have held.
    std::mem::forget(shared.take_if(|(owner, _)| *owner != process));
    match &*shared {
        Some((_, pool)) => Ok(pool.clone()),
        None => Ok(shared.insert((process, start_pool(0)?)).1.clone()),
    }
}

/// No threads means one for each core, or as many as `RAYON_NUM_THREADS` says.
fn start_pool(threads: usize) -> io::Result<Arc<ThreadPool>> {
    ThreadPoolBuilder::new().num_threads(threads).build().map(Arc::new).map_err(io::Error::other)
}
