//! What version 0.1.0 released, and so must keep working: its commands and its public items.
//! Its links are in `links.json`, which `tests/browser/released.spec.js` opens.
//!
//! Every expectation here was taken from that version. A failure means that someone's script or
//! program has broken, so mend the code and leave the expectation alone.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::type_complexity, reason = "the types are what is pinned")]

/// Compiles only if each type has these traits, and the automatic ones.
macro_rules! implements {
    ($($type:ty),+ => $($traits:tt)+) => {{
        use std::panic::{RefUnwindSafe, UnwindSafe};
        fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($traits)+>() {}
        $(check::<$type>();)+
    }};
}

#[cfg(feature = "cli")]
mod commands;
mod library;
mod puzzles;
mod tilings;
