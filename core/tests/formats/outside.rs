//! Files that other programs wrote, against the answers that come with them.

use nonet_core::format::{self, Entry, Fault};
use nonet_core::solve::{Budget, Solutions, solutions};
use nonet_testkit::data;

use crate::{assert_refused, entries, outcomes, placed};

fn sample(name: &str) -> Vec<Entry> {
    let entries = entries(data::bytes(&format!("files/{name}"))).into_iter();
    entries.map(|entry| entry.unwrap_or_else(|error| panic!("{name}: {error}"))).collect()
}

pub fn table(name: &str) -> Vec<Vec<String>> {
    let rows = data::lines(name).into_iter().filter(|line| !line.starts_with('#'));
    let rows: Vec<_> = rows.map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    assert!(rows.len() >= 5, "{name} has only {} rows", rows.len());
    rows
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_sample_has_its_count_size_and_givens() {
    let is_wrong = |row: &Vec<String>| {
        let found = outcomes(data::bytes(&format!("files/{}", row[0])));
        let is_right = found.len().to_string() == row[1]
            && found[0] == row[3]
            && found
                .iter()
                .all(|line| line.len().isqrt().to_string() == row[2] && !line.contains(' '));
        (!is_right).then(|| format!("{}: {found:?}", row[0]))
    };
    let wrong: Vec<String> = table("files/expected.tsv").iter().filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_further_layout_is_read_or_refused_by_name() {
    for row in &table("files/more/expected.tsv")[1..] {
        let bytes = data::bytes(&format!("files/more/{}", row[0]));
        let (found, name) = (outcomes(&bytes), &row[0]);
        if let Some(solution) = row[3].strip_prefix("SOLUTION ") {
            let grid = entries(&bytes).remove(0).unwrap().grid();
            let found = solutions(&grid, &mut Budget::unlimited());
            assert!(matches!(found, Solutions::Unique(it) if it.to_string() == solution), "{name}");
            continue;
        }
        if row[3].starts_with("REFUSE") {
            assert!(
                found.len() == 1
                    && ["does not play", "is marked"].iter().any(|it| found[0].contains(it)),
                "{name}: {found:?}"
            );
            continue;
        }
        assert_eq!(
            (found.len().to_string(), &found[0]),
            (row[1].clone(), &row[3]),
            "{name}: {found:?}"
        );
        assert!(
            found.iter().all(|line| line.len() == row[3].len() && !line.contains(' ')),
            "{name}: {found:?}"
        );
        let windows = format!("\u{feff}{}", String::from_utf8_lossy(&bytes).replace('\n', " \r\n"));
        assert_eq!(outcomes(windows), found, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_players_digits_are_kept_apart() {
    for row in table("files/placed.tsv") {
        assert_eq!(placed(&sample(&row[0])[0]), row[1], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn candidates_join_the_puzzle_only_where_it_needs_them() {
    let needed =
        ["pm_explainer.txt", "pm_sukaku_no_givens.txt", "sukaku729.txt", "sukaku729_no_givens.txt"];
    let apart = [
        "pm_hodoku.txt",
        "pm_bang_bars.txt",
        "sudocue.sdx",
        "hodoku_library.txt",
        "url_sudokuwiki_s9b.txt",
    ];
    for name in needed.iter().chain(&apart) {
        let entry = sample(name).remove(0);
        assert_eq!(entry.puzzle.removed().is_empty(), apart.contains(name), "{name}");
        assert_eq!(entry.candidates.is_some(), apart.contains(name), "{name}");
        for grid in [entry.puzzle.grid(), entry.grid()] {
            assert!(
                matches!(solutions(&grid, &mut Budget::unlimited()), Solutions::Unique(_)),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_sample_survives_other_encodings_and_line_ends() {
    let mut checked = 0;
    for row in table("files/expected.tsv") {
        let Ok(text) = String::from_utf8(data::bytes(&format!("files/{}", row[0]))) else {
            continue;
        };
        let (expected, text) = (outcomes(&text), text.replace("\r\n", "\n"));
        let units = || text.encode_utf16();
        let variants: [Vec<u8>; 7] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', " \n").into(),
            format!("\u{feff}{text}").into(),
            format!("My puzzle of the day\n\n```\n{text}\n```\n").into(),
            [0xfe, 0xff].into_iter().chain(units().flat_map(u16::to_be_bytes)).collect(),
            units().flat_map(u16::to_le_bytes).collect(),
        ];
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(outcomes(variant), expected, "variant {index} of {}", row[0]);
        }
        checked += 1;
    }
    assert!(checked >= 50, "only {checked} samples are UTF-8");
}

#[test]
#[ignore = "needs ../shared/data"]
fn what_cannot_be_played_is_refused_by_name() {
    for (name, words) in
        [("url_solo_seed.txt", "random seed"), ("url_sudokupad_short_id.txt", "no grid inside")]
    {
        for line in data::lines(&format!("files/refuse/{name}")) {
            assert_refused(&line, Fault::Unsupported, words);
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn unsolvable_lines_are_still_read() {
    let entries = sample("refuse/unsolvable_lines.txt");
    assert_eq!(entries.len(), 7);
    for entry in entries {
        assert_eq!(solutions(&entry.grid(), &mut Budget::unlimited()), Solutions::None);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn whole_collections_are_read_line_for_line() {
    let sizes = ["4x4", "6x6", "8x8", "12x12", "16x16_forum", "16x16_named", "25x25_named"];
    let nines = ["9x9/royle17_47793.txt", "9x9/tdoku_test_puzzles.txt", "rated/berthier_se.txt"];
    for name in
        sizes.map(|size| format!("sizes/{size}.txt")).iter().map(String::as_str).chain(nines)
    {
        let expected: Vec<String> = data::puzzles(name).into_iter().map(|(line, _)| line).collect();
        assert!(outcomes(data::bytes(name)) == expected, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn library_lines_keep_their_position() {
    for line in data::lines("techniques/hodoku_reglib.txt") {
        let fields: Vec<&str> = line.split(':').collect();
        let grid = format::read_one(&line).unwrap().grid();
        assert_eq!(grid.to_string(), fields[3].replace('+', ""));
        for gone in grid.removed() {
            let triple = format!("{}{}{}", gone.digit, gone.cell.row() + 1, gone.cell.col() + 1);
            assert!(fields[4].contains(&triple), "{line}");
        }
    }
}
