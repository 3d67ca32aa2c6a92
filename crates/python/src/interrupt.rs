//! Work that lets other threads run, and that Ctrl-C or a time limit ends.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use make24_engine::Watch;
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;

/// Taking the GIL to look for a signal can mean waiting for another thread, so it is done seldom.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Up to this many cards, a search takes less time than getting the GIL back can.
pub(crate) const FEW_CARDS: usize = 4;

/// Runs `work` without the GIL. If its watch ever refused, the result is the reason.
pub(crate) fn detached<T: Send>(
    py: Python,
    timeout: Option<Duration>,
    work: impl FnOnce(&dyn Watch) -> T + Send,
) -> PyResult<T> {
    let now = Instant::now();
    let deadline = timeout.and_then(|timeout| now.checked_add(timeout));
    // When to look next, or why the work must end.
    let state: Mutex<PyResult<Instant>> = Mutex::new(Ok(now + BETWEEN_LOOKS));
    let watch = |_| {
        let now = Instant::now();
        let mut state = state.lock().unwrap_or_else(PoisonError::into_inner);
        match *state {
            Ok(_) if deadline.is_some_and(|deadline| now >= deadline) => {
                *state = Err(PyTimeoutError::new_err(
                    "the search was cut short, so there may be a solution",
                ));
            }
            Ok(next_look) if now >= next_look => {
                *state = Python::attach(|py| py.check_signals())
                    .map(|()| Instant::now() + BETWEEN_LOOKS);
            }
            _ => {}
        }
        state.is_ok()
    };
    let result = py.detach(|| work(&watch));
    state.into_inner().unwrap_or_else(PoisonError::into_inner)?;
    Ok(result)
}

/// Gives up the GIL only for work that is worth the wait to get it back.
#[inline]
pub(crate) fn detached_if<T: Send>(
    py: Python,
    is_long: bool,
    work: impl FnOnce() -> T + Send,
) -> T {
    if is_long { py.detach(work) } else { work() }
}
