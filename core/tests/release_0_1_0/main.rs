//! A program written against `nonet-core` 0.1.0, which must always compile and run.
//!
//! The modules list every public item of that release, as its rustdoc has them, and `calls` checks
//! the main answers. Never edit this program to follow the library: if it fails, mend the library.

#![allow(deprecated)]

#[macro_use]
mod macros;

mod analyse;
mod calls;
mod coach;
mod draw;
mod format;
mod game;
mod generate;
mod grid;
mod hint;
mod logic;
mod rate;
mod record;
mod solve;
mod worksheet;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The traits that nearly every type has.
trait Plain: Debug + Eq + Send + Sync {}
impl<T: Debug + Eq + Send + Sync> Plain for T {}

trait Json: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Json for T {}
