//! Exact random tilings of rectangles, hexagons and drawn boards, and their counts.
