//! The same puzzle in UTF-8, UTF-16 and Latin-1.

use nonet_core::format::Reader;

use crate::{OTHER, PUZZLE, entries, grid, outcomes, rows};

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|symbol| u8::try_from(symbol).unwrap()).collect()
}

/// In both byte orders, with and without a byte-order mark.
fn utf_16(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for text in [text.to_owned(), format!("\u{feff}{text}")] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            files.push(text.encode_utf16().flat_map(order).collect());
        }
    }
    files
}

/// The puzzle's rows, with a bar between the boxes.
fn barred(blank: &str, space: &str, bar: &str) -> String {
    let row = |row: &String| {
        let cells: Vec<&str> = row.split(' ').collect();
        let boxes: Vec<String> = cells.chunks(3).map(|cells| cells.join(space)).collect();
        boxes.join(&format!("{space}{bar}{space}")) + "\r\n"
    };
    rows(PUZZLE, blank, " ").iter().map(row).collect()
}

/// Reads the file whole and a byte at a time.
#[track_caller]
fn assert_opens(file: &[u8], title: Option<&str>) {
    let mut reader = Reader::new();
    let mut in_pieces: Vec<_> = file.chunks(1).flat_map(|byte| reader.feed(byte)).collect();
    in_pieces.extend(reader.finish().unwrap());
    assert_eq!(outcomes(file), [PUZZLE]);
    assert_eq!(in_pieces, entries(file));
    assert_eq!(in_pieces[0].as_ref().unwrap().title.as_deref(), title);
}

#[test]
fn latin_1_keeps_its_blanks_spaces_and_bars_apart() {
    for text in [
        PUZZLE.replace('.', "·"),
        grid(PUZZLE, ".", "\u{a0}"),
        grid(PUZZLE, "·", "\u{a0}"),
        barred("·", " ", "¦"),
        barred("·", "\u{a0}", "¦"),
        // The bytes of × and a no-break space happen to be a letter of UTF-8.
        barred("×", "\u{a0}", "¦"),
        format!("{}\u{ad}{}", &PUZZLE[..40], &PUZZLE[40..]),
        format!("9×9\n{}", grid(PUZZLE, ".", "")),
    ] {
        assert_opens(&latin_1(&text), None);
    }
}

#[test]
fn a_title_keeps_its_letters() {
    let text = format!("Ein Rätsel für Zoë\n{}", grid(PUZZLE, ".", " "));
    for file in [vec![latin_1(&text), text.clone().into()], utf_16(&text)].concat() {
        assert_opens(&file, Some("Ein Rätsel für Zoë"));
    }
    // The bytes of 上 hold a line feed, and the die takes two units.
    for file in utf_16(&format!("{PUZZLE} 上級 🎲")) {
        assert_opens(&file, Some("上級 🎲"));
    }
}

#[test]
fn windows_1252_punctuation_does_no_harm() {
    let bullets = PUZZLE.bytes().map(|byte| if byte == b'.' { 0x95 } else { byte });
    assert_eq!(outcomes(bullets.collect::<Vec<u8>>()), [PUZZLE]);
    assert_eq!(outcomes([PUZZLE.as_bytes(), b" \x93Monday\x94 \x96 easy"].concat()), [PUZZLE]);
}

#[test]
fn utf_16_keeps_a_drawn_frame_even_without_a_mark() {
    for file in utf_16(&barred("•", " ", "│")) {
        assert_opens(&file, None);
    }
}

#[test]
fn half_a_character_at_the_end_of_utf_16_is_ignored() {
    for file in utf_16(PUZZLE) {
        assert_opens(&[&file[..], b"\n"].concat(), None);
    }
}

#[test]
fn a_list_may_be_joined_from_files_of_utf_8_and_latin_1() {
    let (first, second) = (PUZZLE.replace('.', "·") + "\n", OTHER.replace('.', "·") + "\n");
    let file = [latin_1(&first), format!("\u{feff}{second}").into(), latin_1(&first)].concat();
    assert_eq!(outcomes(file), [PUZZLE, OTHER, PUZZLE]);
}
