//! Sharing independent pieces of work among threads, where there are any.

/// How many threads the work is spread over.
pub(crate) fn thread_count() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// The result of `work` on each item, using the current pool if there are threads.
pub(crate) fn map_in_order<T: Sync, U: Send, E: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<U, E> + Sync + Send,
) -> Result<Vec<U>, E> {
    #[cfg(feature = "threads")]
    if thread_count() > 1 {
        use rayon::prelude::*;
        return items.par_iter().map(work).collect();
    }
    items.iter().map(work).collect()
}
