//! The regions benchmark.

fn main() {}
