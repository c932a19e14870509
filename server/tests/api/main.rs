//! The server as its clients meet it: through the real router, on a real database file.

mod failures;
mod games;
mod harness;
mod openapi;
mod pages;
mod pairing;
mod program;
mod puzzles;
mod stock;
