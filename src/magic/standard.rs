//! When two squares are the same one, turned, mirrored or complemented.
