//! Saves the grid of each picture, straightened, for training.
//!
//! `cargo run --release -p nonet-scan --example straighten -- FOLDER PICTURE…`

use std::path::PathBuf;
use std::{env, fs};

use nonet_scan::{Picture, straightened};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().ok_or("name a folder, and then the pictures")?;
    fs::create_dir_all(&folder)?;
    for path in paths {
        let name = path.with_extension("png").file_name().ok_or("that is no file")?.to_owned();
        match straightened(&Picture::from_file(&fs::read(&path)?)?) {
            Some(grid) => grid.save(folder.join(name))?,
            None => eprintln!("no grid in {}", path.display()),
        }
    }
    Ok(())
}
