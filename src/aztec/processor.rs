//! How work may use the processor.

use fearless_simd::Level;

/// The vector instructions and the threads to use. Neither ever changes a result.
#[derive(Clone, Copy)]
pub struct Processor {
    pub level: Level,
    /// Whether work is shared among the threads of the present rayon pool.
    pub parallel: bool,
}

impl Processor {
    pub fn one_thread() -> Self {
        Self {
            level: Level::new(),
            parallel: false,
        }
    }

    /// In a build without threads, this too is one thread.
    pub fn all_threads() -> Self {
        Self {
            parallel: true,
            ..Self::one_thread()
        }
    }

    pub fn threads(self) -> usize {
        #[cfg(all(any(feature = "cli", feature = "python"), not(target_arch = "wasm32")))]
        if self.parallel {
            return rayon::current_num_threads();
        }
        1
    }

    /// Runs `work` on one of the threads that share it. When it calls [`for_each`](Self::for_each)
    /// many times in a row, they then stay awake from one call to the next.
    pub fn among_threads(self, work: impl FnOnce() + Send) {
        #[cfg(all(any(feature = "cli", feature = "python"), not(target_arch = "wasm32")))]
        if self.threads() > 1 {
            return rayon::scope(|_| work());
        }
        work();
    }

    /// Does `work` on every item, in no set order.
    pub fn for_each<T: Send>(self, items: Vec<T>, work: impl Fn(T) + Send + Sync) {
        #[cfg(all(any(feature = "cli", feature = "python"), not(target_arch = "wasm32")))]
        if self.threads() > 1 {
            use rayon::prelude::*;
            return items.into_par_iter().for_each(work);
        }
        items.into_iter().for_each(work);
    }
}

/// Like `vec![value; length]`, but a lack of memory gives `None`.
pub fn try_filled<T: Clone>(length: usize, value: T) -> Option<Vec<T>> {
    let mut items = try_with_capacity(length)?;
    items.resize(length, value);
    Some(items)
}

/// Like `Vec::with_capacity`, but a lack of memory gives `None`.
pub fn try_with_capacity<T>(capacity: usize) -> Option<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).ok()?;
    Some(items)
}
