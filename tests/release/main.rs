//! What version 0.1.0 released, and so must keep working: its commands and its public items.
//! Its links are in `links.json`, which `tests/browser/released.spec.js` opens.
//!
//! Every expectation here was taken from that version. A failure means that someone's script or
//! program has broken, so mend the code and leave the expectation alone.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "cli")]
mod commands;
mod library;
