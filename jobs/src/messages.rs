//! The messages of `locales/en/jobs/`, as the build script compiles them.

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
