//! Bimagic squares, through the public library and the terminal.

mod census;
mod orders;
mod reference;
mod search;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
