//! Programs, scripts and open tabs that were made for the server of 0.1.0 still work.
//!
//! All of this passes against that release, and the transcripts were recorded from it. If it fails,
//! mend the server: these files change only where they hold a wrong result.

mod flags;
mod library;
mod routes;
