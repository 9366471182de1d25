//! Seeded puzzles that have exactly one answer.
