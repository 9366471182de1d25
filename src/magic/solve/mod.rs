//! Completes a partly filled square.
