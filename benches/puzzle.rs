//! The puzzle benchmark.

fn main() {}
