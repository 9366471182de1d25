//! Constructions and repair, in the library and in the terminal.
#![cfg(not(target_arch = "wasm32"))]

mod constructions;
mod families;
mod repair;
mod rules;
mod terminal;
