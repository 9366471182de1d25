//! Work that runs without the interpreter's lock.
//!
//! Long work gets threads of its own, while the calling thread listens for Ctrl-C. No thread is
//! kept from call to call, because a process that `multiprocessing` forks would wait for ever on
//! threads that it does not have.

use crate::aztec::processor::Processor;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::prelude::*;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const TIME_BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    /// A few milliseconds at most, which would not repay the starting of threads.
    Short,
    Long,
}

impl Length {
    /// Of work that takes as long as this many blocks of the dance.
    pub fn of_blocks(blocks: u64) -> Self {
        Self::short_if(blocks < 1 << 27)
    }

    pub fn short_if(is_short: bool) -> Self {
        if is_short { Self::Short } else { Self::Long }
    }
}

pub struct Task {
    pub processor: Processor,
    is_cancelled: AtomicBool,
}

impl Task {
    pub fn run<T: Send>(
        py: Python<'_>,
        length: Length,
        work: impl FnOnce(&Self) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let task = Self {
            processor: match length {
                Length::Short => Processor::one_thread(),
                Length::Long => Processor::all_threads(),
            },
            is_cancelled: AtomicBool::new(false),
        };
        py.detach(|| match length {
            Length::Short => without_panics(|| work(&task)),
            Length::Long => task.run_apart(work),
        })
    }

    /// Ends the work here if it has been cancelled. The library's progress callbacks cannot return
    /// an error, so this unwinds, which frees all that the work holds and prints nothing.
    pub fn checkpoint(&self) {
        if self.is_cancelled.load(Ordering::Relaxed) {
            panic::resume_unwind(Box::new("cancelled"));
        }
    }

    pub fn try_for_each<T: Send>(
        &self,
        items: Vec<T>,
        work: impl Fn(T) -> PyResult<()> + Send + Sync,
    ) -> PyResult<()> {
        if self.processor.parallel {
            items.into_par_iter().panic_fuse().try_for_each(work)
        } else {
            items.into_iter().try_for_each(work)
        }
    }

    fn run_apart<T: Send>(&self, work: impl FnOnce(&Self) -> PyResult<T> + Send) -> PyResult<T> {
        let pool = rayon::ThreadPoolBuilder::new().build().map_err(|cause| {
            PyRuntimeError::new_err(format!("cannot start the threads: {cause}"))
        })?;
        let (sender, receiver) = mpsc::channel();
        // The scope does not end until the work has, even when that is cancelled.
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(without_panics(|| work(self)))));
            loop {
                match receiver.recv_timeout(TIME_BETWEEN_SIGNAL_CHECKS) {
                    Ok(outcome) => return outcome,
                    Err(RecvTimeoutError::Disconnected) => return Err(fault("no result came")),
                    Err(RecvTimeoutError::Timeout) => {}
                }
                if let Some(Err(interrupt)) = Python::try_attach(|py| py.check_signals()) {
                    self.is_cancelled.store(true, Ordering::Relaxed);
                    return Err(interrupt);
                }
            }
        })
    }
}

/// PyO3 would raise a panic as an exception that `except Exception` does not catch.
fn without_panics<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());
        Err(fault(message.unwrap_or("it gave no reason")))
    })
}

fn fault(message: &str) -> PyErr {
    PyRuntimeError::new_err(format!("squaredance met a fault of its own: {message}"))
}
