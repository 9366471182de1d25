//! Constructions.
