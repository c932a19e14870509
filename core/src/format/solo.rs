//! The game ids of Solo, from Simon Tatham's collection: `3x3:a2e9a5b6…`.

use nonet_messages::t;

use super::error::{malformed, other_rules, playable, quoted};
use super::{Entry, Fault, ReadError};
use crate::grid::{Digit, Puzzle, Size};

/// `None` unless the text has the shape of an id or of a seed.
pub(super) fn read(id: &str) -> Option<Result<Entry, ReadError>> {
    let (parameters, cells) = id.split_once([':', '#'])?;
    let (box_rows, rest) = leading_number(parameters)?;
    let (box_cols, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(shape) => shape,
        None if rest.starts_with('j') => (1, rest),
        None => return None,
    };
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == ',';
    let is_id = cells.len() >= 4 && flags.chars().chain(cells.chars()).all(is_plain);
    is_id.then(|| {
        check_rules(flags)?;
        if !id.contains(':') {
            return Err(Fault::Unsupported.because(t!(read_solo_seed)));
        }
        puzzle(cells, box_rows, box_cols).map(Entry::from)
    })
}

/// The value of a line of Solo's save file, such as `PARAMS  :3:3x3`.
pub(super) fn saved<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (length, value) =
        line.strip_prefix(key)?.trim_start().strip_prefix(':')?.split_once(':')?;
    length.parse::<usize>().is_ok().then_some(value.trim())
}

fn check_rules(flags: &str) -> Result<(), ReadError> {
    let mut flags = flags.chars();
    while let Some(flag) = flags.next() {
        match flag {
            'x' => return Err(other_rules(t!(read_rule_diagonals))),
            'j' => return Err(other_rules(t!(read_rule_jigsaw))),
            'k' => return Err(other_rules(t!(read_rule_killer_cages))),
            // The next letter names a difficulty.
            'd' => drop(flags.next()),
            _ => {}
        }
    }
    Ok(())
}

fn puzzle(mut text: &str, box_rows: usize, box_cols: usize) -> Result<Puzzle, ReadError> {
    let size = playable(box_rows * box_cols)?;
    if box_rows != size.box_rows() {
        return Err(other_rules(&t!(read_rule_box_shape, box_rows, box_cols)));
    }
    let mut values: Vec<Option<Digit>> = Vec::new();
    while values.len() <= size.cell_count()
        && let Some(first) = text.bytes().next()
    {
        if let Some((number, rest)) = leading_number(text) {
            values.push(Some(size.digit(number).ok_or_else(|| not_a_digit(text, size))?));
            text = rest;
            continue;
        }
        match first {
            b'a'..=b'z' => values.resize(values.len() + usize::from(first - b'a') + 1, None),
            b'_' => {}
            _ => return Err(not_a_digit(text, size)),
        }
        text = &text[1..];
    }
    values.shrink_to_fit();
    let puzzle = Puzzle::from_values(values).filter(|puzzle| puzzle.size() == size);
    puzzle.ok_or_else(|| malformed(t!(read_solo_cell_count, size)))
}

fn not_a_digit(text: &str, size: Size) -> ReadError {
    malformed(t!(read_solo_not_a_digit, size, text = quoted(text)))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse::<u8>().ok()?.into(), rest))
}
