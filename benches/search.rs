//! The search benchmark.

fn main() {}
