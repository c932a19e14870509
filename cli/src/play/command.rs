//! What a player can type.

use std::path::PathBuf;

use nonet_core::grid::{Cell, Digit, Size};
use nonet_core::logic::Level;
use nonet_messages::t;

#[derive(Debug, PartialEq)]
pub enum Command {
    Enter(Cell, Digit),
    Erase(Cell),
    Note(Cell, Vec<Digit>),
    Fill,
    Cage(Cell),
    Undo,
    Redo,
    Hint,
    Check,
    Save(Option<PathBuf>),
    Load(PathBuf),
    New(Option<Level>),
    Restart,
    Show,
    Help,
    Quit,
}

impl Command {
    /// The error is a sentence for the player.
    pub fn parse(line: &str, size: Size) -> Result<Self, String> {
        let line = line.trim();
        let (word, rest) =
            line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let path = (!rest.is_empty()).then(|| PathBuf::from(rest.trim_matches('"')));
        Ok(match word.to_ascii_lowercase().as_str() {
            "" | "show" => Self::Show,
            "help" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            "undo" | "u" => Self::Undo,
            "redo" => Self::Redo,
            "hint" | "h" => Self::Hint,
            "check" => Self::Check,
            "fill" => Self::Fill,
            "restart" => Self::Restart,
            "save" => Self::Save(path),
            "load" => Self::Load(path.ok_or(t!(command_needs_file))?),
            "new" if rest.is_empty() => Self::New(None),
            "new" => Self::New(Some(
                rest.parse::<Level>().map_err(|error| t!(command_unknown_level, error))?,
            )),
            "cage" => Self::Cage(cell_and_numbers(rest, size)?.0),
            "erase" | "e" => Self::Erase(cell_and_numbers(rest, size)?.0),
            "note" | "notes" | "n" => match cell_and_numbers(rest, size)? {
                (_, values) if values.is_empty() => return Err(t!(command_needs_digits).into()),
                (cell, values) => {
                    let digits = values.into_iter().map(|value| digit(value, size));
                    Self::Note(cell, digits.collect::<Result<_, _>>()?)
                }
            },
            _ if !line.contains(|c: char| c.is_ascii_digit()) => {
                return Err(t!(command_unknown, word = format!("{word:?}")));
            }
            _ => match cell_and_numbers(line, size)? {
                (cell, values) if values == [0] => Self::Erase(cell),
                (cell, values) if values.len() == 1 => Self::Enter(cell, digit(values[0], size)?),
                _ => return Err(t!(command_move_form).into()),
            },
        })
    }
}

/// A cell, and the numbers after it.
fn cell_and_numbers(text: &str, size: Size) -> Result<(Cell, Vec<usize>), String> {
    let mut text = text.to_ascii_lowercase();
    if let Some(rest) = text.strip_prefix('r') {
        text = rest.replacen('c', " ", 1);
    }
    let mut words: Vec<String> = text.split([' ', ',', '=']).map(str::to_owned).collect();
    // Up to 9×9 every number is one character, so spaces are optional.
    if size.get() <= 9 {
        let run_together = words.split_off(if words.len() < 3 { 0 } else { 2 }).concat();
        words.extend(run_together.chars().map(String::from));
    }
    let number = |word: &String| match word.chars().collect::<Vec<_>>()[..] {
        [symbol] => symbol.to_digit(36).map(|value| value as usize),
        _ => word.parse().ok(),
    };
    let numbers: Option<Vec<usize>> =
        words.iter().filter(|word| !word.is_empty()).map(number).collect();
    let Some([row, col, values @ ..]) = numbers.as_deref() else {
        return Err(t!(command_move_form).into());
    };
    let cell = Cell::numbered(*row, *col).filter(|&cell| size.contains(cell));
    Ok((cell.ok_or(t!(command_cell_out_of_range, side = size.get()))?, values.to_vec()))
}

fn digit(value: usize, size: Size) -> Result<Digit, String> {
    size.digit(value).ok_or(t!(command_digit_out_of_range, side = size.get()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_can_be_typed_in_several_ways() {
        let enter =
            |row, col, value| Ok(Command::Enter(Cell::new(row, col), Digit::new(value).unwrap()));
        for line in ["3 5 7", "357", "r3c5=7", "R3C5 7", " 3,5,7 "] {
            assert_eq!(Command::parse(line, Size::NINE), enter(2, 4, 7), "{line}");
        }
        for line in ["12 5 12", "r12c5=c", "12 5 C"] {
            assert_eq!(Command::parse(line, Size::new(16).unwrap()), enter(11, 4, 12), "{line}");
        }
    }

    #[test]
    fn a_slip_is_explained() {
        for (line, words) in
            [("10 5 7", "Rows"), ("3 5", "such as"), ("3 5 a", "Digits"), ("go", "help")]
        {
            assert!(Command::parse(line, Size::NINE).unwrap_err().contains(words), "{line}");
        }
    }
}
