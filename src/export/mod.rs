//! Tilings and pictures become files.
