//! The messages of `locales/en/scan/`, as the build script compiles them.

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
