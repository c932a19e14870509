//! Compresses the page's files, and writes the table by which the server includes them.

use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

use crate::Page;
use crate::files::{Files, make_empty};

/// Writes the files, and the Rust that includes them.
pub fn embed(files: &Files, out: &Path, page: Page) -> Result<()> {
    let folder = out.join("assets");
    make_empty(&folder)?;
    let files: Vec<_> = files.iter().collect();
    let row = |(index, (path, plain)): (usize, (&String, &Vec<u8>))| -> Result<String> {
        let include = |coding: &str, bytes: &[u8]| -> Result<String> {
            let path = folder.join(format!("{index}.{coding}"));
            fs::write(&path, bytes)?;
            Ok(format!("include_bytes!({path:?})"))
        };
        let mut codings = String::new();
        if page == Page::Shipped {
            for (coding, bytes) in [("br", brotli(plain)?), ("gzip", gzip(plain)?)] {
                if bytes.len() < plain.len() {
                    write!(codings, "({coding:?}, {}), ", include(coding, &bytes)?)?;
                }
            }
        }
        let plain = include("plain", plain)?;
        Ok(format!("Asset {{ path: {path:?}, plain: {plain}, codings: &[{codings}] }},\n"))
    };
    // Nothing else can build until this script ends, so it compresses on every core.
    let table = files.into_par_iter().enumerate().map(row).collect::<Result<String>>()?;
    Ok(fs::write(out.join("assets.rs"), format!("&[\n{table}]"))?)
}

fn brotli(plain: &[u8]) -> Result<Vec<u8>> {
    // A debug build does not optimise this script, and then the best quality takes minutes.
    let quality = if cfg!(debug_assertions) { 5 } else { 11 };
    let params = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut &*plain, &mut packed, &params)?;
    Ok(packed)
}

fn gzip(plain: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(plain)?;
    Ok(encoder.finish()?)
}
