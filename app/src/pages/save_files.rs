//! Downloads a save file, in parts if it would be too large to open again.

use nonet_core::format::{Format, MAX_INPUT_BYTES};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::browser::files;

const BETWEEN_GAMES: &str = "\n,";

/// Returns the number of files.
pub fn download(stem: &str, save: &str) -> Result<usize, String> {
    let parts = split(save, MAX_INPUT_BYTES).unwrap_or_else(|| vec![save.to_owned()]);
    for (text, number) in parts.iter().zip(1..) {
        let part = if parts.len() > 1 { format!("-part-{number}") } else { String::new() };
        files::download(&format!("{stem}{part}.{}", Format::Save.extension()), text)?;
    }
    Ok(parts.len())
}

/// Each part has some of the games, and all else that the file has. `None` if it stays whole.
fn split(save: &str, max_bytes: usize) -> Option<Vec<String>> {
    #[derive(Deserialize)]
    struct Save<'a> {
        #[serde(borrow)]
        games: &'a RawValue,
    }

    if save.len() <= max_bytes {
        return None;
    }
    let list = serde_json::from_str::<Save>(save).ok()?.games.get();
    let (before, after) = save.split_once(list)?;
    let part = |games: &[&str]| format!("{before}[\n{}\n]{after}", games.join(BETWEEN_GAMES));
    let room = max_bytes.saturating_sub(part(&[]).len());
    let (mut parts, mut games, mut bytes) = (Vec::new(), Vec::new(), 0);
    for game in serde_json::from_str::<Vec<&RawValue>>(list).ok()?.into_iter().map(RawValue::get) {
        if bytes + game.len() > room && !games.is_empty() {
            parts.push(part(&std::mem::take(&mut games)));
            bytes = 0;
        }
        games.push(game);
        bytes += game.len() + BETWEEN_GAMES.len();
    }
    parts.push(part(&games));
    Some(parts)
}

#[cfg(test)]
mod tests {
    use nonet_core::format::{read_save, write_save};
    use nonet_core::game::{Game, GameId};

    use super::*;

    fn games() -> Vec<Game> {
        (0..20).map(|id| Game::new(GameId::new(id), ".321..3..4..21..".parse().unwrap())).collect()
    }

    #[test]
    fn games_too_many_for_one_file_are_spread_over_several() {
        let save = write_save(&games());
        for limit in 200..save.len() {
            let files = split(&save, limit).unwrap();
            assert!(files.iter().all(|file| file.len() <= limit));
            let read = files.iter().flat_map(|file| read_save(file).unwrap());
            assert_eq!(read.collect::<Result<Vec<Game>, _>>(), Ok(games()));
        }
        assert_eq!(split(&save, save.len()), None);
    }

    #[test]
    fn each_part_of_an_export_has_its_other_keys() {
        let export = write_save(&games()).replace("\n]}", r#"],"devices":[{"name":"]"}]}"#);
        let files = split(&export, 400).unwrap();
        assert!(files.len() > 1);
        for file in files {
            let json: serde_json::Value = serde_json::from_str(&file).unwrap();
            assert_eq!(json["devices"][0]["name"], "]");
        }
    }
}
