//! Input past a stated limit is refused.

use nonet_core::format::{self, Fault, Reader};

use crate::{PUZZLE, assert_refused, outcomes};

// As the manual states them.
const MAX_LINES: usize = 500_000;
const MAX_LINE_BYTES: usize = 64 << 10;
const MAX_UNPACKED_CHARS: usize = 256 << 10;

#[test]
fn too_many_bytes_lines_or_puzzles_are_refused() {
    assert_refused(&" ".repeat(format::MAX_INPUT_BYTES + 1), Fault::TooLarge, "16 MiB");
    assert_refused(&"\n".repeat(MAX_LINES + 1), Fault::TooLarge, "lines");
    assert_refused(
        &".321..3..4..21.. a\n".repeat(format::MAX_ENTRIES + 1),
        Fault::TooLarge,
        "puzzles",
    );
}

#[test]
fn a_last_line_with_no_line_break_counts_towards_the_limit() {
    let list = ".321..3..4..21.. a\n".repeat(format::MAX_ENTRIES + 1);
    assert_refused(list.trim_end(), Fault::TooLarge, "puzzles");
}

#[test]
fn an_overlong_line_costs_only_itself() {
    let found = outcomes(format!("{}\n{PUZZLE}", "1".repeat(MAX_LINE_BYTES + 1)));
    assert_eq!(found, ["Line 1: it is longer than 64 KiB.", PUZZLE]);
}

#[test]
fn a_link_may_not_expand_without_bound() {
    let packed = lz_str::compress_to_base64(&" ".repeat(MAX_UNPACKED_CHARS + 1000));
    assert!(packed.len() < 2000);
    assert_refused(&format!("https://f-puzzles.com/?load={packed}"), Fault::TooLarge, "expands");
}

#[test]
fn xml_entities_and_deep_nesting_are_refused() {
    let entity = format!(
        "<?xml version=\"1.0\"?><!DOCTYPE a [<!ENTITY p \"{PUZZLE}\">]><opensudoku><game data=\"&p;\"/></opensudoku>"
    );
    assert_refused(&entity, Fault::Unsupported, "entities");
    assert_refused(
        &format!("<opensudoku>{}", "<a b='/>'>".repeat(100_000)),
        Fault::Malformed,
        "nesting",
    );
    assert_refused(&format!("{{\"grid\":{}", "[".repeat(100_000)), Fault::Malformed, "JSON");
}

#[test]
fn documents_that_would_swell_in_memory_are_refused() {
    let brackets = format!("{{\"grid\":[[{}{{}}]]}}", "{},".repeat(10_000));
    assert_refused(&brackets, Fault::TooLarge, "10000 brackets");
    let xml = |inside: String| format!("<opensudoku>{inside}<game data='{PUZZLE}'/></opensudoku>");
    assert_refused(&xml("x<a/>".repeat(190_000)), Fault::TooLarge, "too many tags");
    assert_refused(&xml("<a xmlns='b'/>".repeat(257)), Fault::Malformed, "attributes");
    assert_eq!(outcomes(xml("<a xmlns='b'/>".repeat(256))), [PUZZLE]);
}

#[test]
fn an_error_quotes_only_the_ends_of_a_long_value() {
    let save = format!(r#"{{"format":"nonet-save","version":1,"games":["{}"]}}"#, "é".repeat(9000));
    let [message] = &outcomes(save)[..] else { panic!("there is one game") };
    assert!(message.len() < 400 && message.contains("é…é") && message.contains("expected"));
}

#[test]
fn the_streaming_reader_hands_entries_over_as_they_come() {
    let mut reader = Reader::new();
    assert_eq!(reader.feed(format!("{PUZZLE}\n").as_bytes()).len(), 1);
    let grid = crate::grid(PUZZLE, ".", "");
    let early: usize = (0..100).map(|_| reader.feed(grid.as_bytes()).len()).sum();
    assert!(early > 80);
    assert_eq!(early + reader.finish().unwrap().len(), 100);
}
