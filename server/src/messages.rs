//! The messages of `locales/en/server/`, as the build script compiles them.

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
