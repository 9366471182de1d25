//! Bimagic squares.
