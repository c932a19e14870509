//! Saves a game in a file. The file's other games are kept, and no other kind of file is replaced.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use nonet_core::format::{MAX_INPUT_BYTES, read_save, write_save};
use nonet_core::game::Game;
use nonet_messages::t;
use tempfile::NamedTempFile;

/// Adds the game to the save file, or merges it with the copy that is there.
pub fn save(game: &Game, path: &Path) -> Result<(), String> {
    let file = path.display();
    let mut games: Vec<Game> = match read_start(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        Ok(text) if text.is_empty() => Vec::new(),
        text => {
            let games = text.ok().and_then(|text| read_save(&text).ok());
            let games = games.and_then(|games| games.into_iter().collect::<Result<_, _>>().ok());
            games.ok_or(t!(play_not_a_save_file, file))?
        }
    };
    // The game goes first, since that is the one that loading takes.
    let mut merged = game.clone();
    for copy in games.extract_if(.., |other| other.id == game.id && other.puzzle == game.puzzle) {
        merged.log.merge(copy.log.events().iter().cloned());
    }
    games.insert(0, merged);
    replace(path, &write_save(&games)).map_err(|error| t!(play_unwritable, file, error))
}

/// Reads at most one byte more than a save file may have, since a device may have no end.
fn read_start(path: &Path) -> io::Result<String> {
    io::read_to_string(File::open(path)?.take(MAX_INPUT_BYTES as u64 + 1))
}

/// Writes a temporary file and renames it, so that a power failure leaves no half-written save.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
