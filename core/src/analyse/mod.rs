//! What a puzzle is: proper, minimal, symmetric, and how hard.
