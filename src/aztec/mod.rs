//! The Aztec diamond.
