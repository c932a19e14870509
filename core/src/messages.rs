//! The messages of `locales/en/core/`, as the build script compiles them.

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
