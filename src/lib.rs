//! Domino shuffling on the Aztec diamond, and magic and bimagic squares.
//!
//! - [`aztec`]: exact random tilings, and the laws that they obey.
//! - [`magic`]: squares, their properties, constructions and repair, and reading pasted text.
//! - [`bimagic`]: Coccoz's method at order 8, and constructions for higher orders.
//! - [`regions`]: tilings of rectangles, hexagons and drawn boards.
//! - [`figure`]: any of those as a picture or a file.
//!
//! The first four are pure: they use no clock, file, DOM or global generator. The rest is private:
//! `picture` paints, `link` reads and writes links, `web` is the page, `cli` is the terminal, and
//! `python` and `js` serve the packages for those languages.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// Only a native build with the `web` feature holds both front ends, so it alone can tell what is unused.
#![cfg_attr(
    any(target_arch = "wasm32", not(feature = "web")),
    allow(dead_code, unused_imports)
)]

pub mod aztec;
pub mod bimagic;
pub mod figure;
pub mod magic;
pub mod regions;

mod export;
mod link;
mod picture;
mod text;
mod words;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
#[cfg(all(feature = "js", target_arch = "wasm32"))]
mod js;
#[cfg(all(feature = "python", not(target_arch = "wasm32")))]
mod python;
// The panels are plain Rust, so `cargo test` drives them without the browser's crates.
#[cfg(any(feature = "web", all(test, not(target_arch = "wasm32"))))]
#[doc(hidden)]
pub mod web;

/// A seed that the page or the terminal draws is below this. A spreadsheet keeps only 15 digits.
const FRESH_SEEDS: u64 = 1_000_000_000_000_000;
