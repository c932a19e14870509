//! Seeded properties: round trips, and that any bytes give puzzles or errors.

use nonet_core::format::{self, Entry, Format, ListWriter, Reader, position_code, read_position};
use nonet_core::game::{Board, Change, Colour, Game, GameId, Layer};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Cell, Digit, DigitSet, Puzzle, Size};
use nonet_core::solve::{Budget, Solutions, solutions};
use nonet_testkit::data::count;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{entries, outcomes};

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: usize) -> Self {
        Self(Pcg32::seed_from_u64(seed as u64))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn cell_and_digit(&mut self, size: Size) -> (Cell, Digit) {
        (size.cell(self.below(size.cell_count())), Digit::from_index(self.below(size.get())))
    }

    /// Givens that neither clash nor take a cell's last candidate.
    pub fn puzzle(&mut self, size: Size) -> Puzzle {
        let (mut puzzle, mut grid) = (Puzzle::empty(size), Puzzle::empty(size).grid());
        for _ in 0..size.cell_count() / 4 + self.below(2 * size.cell_count()) {
            let (cell, digit) = self.cell_and_digit(size);
            let mut peers = size.geometry().peer_cells(cell).iter();
            let is_needed = peers.any(|&peer| grid.candidates(peer).single() == Some(digit));
            if grid.is_candidate(cell, digit) && !is_needed {
                grid.give(cell, digit);
                puzzle.set_given(cell, Some(digit));
            }
        }
        puzzle
    }

    /// A proper puzzle with some right digits entered and some wrong candidates ruled out.
    fn position(&mut self, seed: usize) -> Entry {
        let budget = &mut Budget::unlimited();
        let puzzle = generate(&Request::default().with_seed(seed as u64), budget).unwrap();
        let mut grid = puzzle.grid();
        let Solutions::Unique(solution) = solutions(&grid, budget) else { panic!("{puzzle}") };
        for _ in 0..self.below(150) {
            match self.cell_and_digit(Size::NINE) {
                (cell, _) if grid.is_given(cell) => {}
                (cell, digit) if solution.value(cell) == Some(digit) => grid.place(cell, digit),
                (cell, digit) => grid.set_candidate(cell, digit, false),
            }
        }
        let mut entry = Entry::from(puzzle);
        entry.placed = grid.filled().filter(|placed| !grid.is_given(placed.cell)).collect();
        entry.candidates = Some(Size::NINE.cells().map(|cell| grid.candidates(cell)).collect());
        entry
    }
}

pub fn list(format: Format, entries: &[Entry]) -> String {
    let mut writer = ListWriter::new(format);
    let text: String = entries.iter().map(|entry| writer.add(entry).unwrap()).collect();
    text + writer.finish()
}

pub fn readable(size: Size) -> impl Iterator<Item = Format> {
    Format::ALL.iter().copied().filter(move |format| format.holds(size) && *format != Format::Svg)
}

pub fn started(puzzle: Puzzle) -> Entry {
    Game::new(GameId::new(1), puzzle).into()
}

#[test]
fn lists_of_every_size_survive_every_format() {
    for seed in 0..count(70, 3500) {
        let (mut dice, size) = (Dice::new(seed), Size::ALL[seed % 7]);
        let written: Vec<Entry> = (0..=dice.below(3)).map(|_| started(dice.puzzle(size))).collect();
        let lines: Vec<String> = written.iter().map(|entry| entry.puzzle.to_string()).collect();
        // A sukaku cannot tell a given from a cell with one candidate.
        for format in readable(size).filter(|&format| format != Format::Sukaku) {
            let text = list(format, &written);
            assert_eq!(outcomes(&text), lines, "seed {seed}, {format}:\n{text}");
        }
    }
}

#[test]
fn a_code_and_a_puzzles_json_are_read_back_at_every_size() {
    for seed in 0..count(700, 14_000) {
        let puzzle = Dice::new(seed).puzzle(Size::ALL[seed % 7]);
        let (code, line) = (puzzle.code(), puzzle.to_string());
        for text in [
            format!("{code}\n{code}\n"),
            format!("{{\"puzzle\":\"{code}\"}}\n{{\"puzzle\":\"{line}\"}}"),
        ] {
            assert_eq!(outcomes(&text), [line.as_str(); 2], "{text}");
        }
    }
}

#[test]
fn the_empty_grid_survives_every_format() {
    for size in Size::ALL {
        for format in readable(size) {
            let text = list(format, &[started(Puzzle::empty(size))]);
            assert_eq!(outcomes(&text), [".".repeat(size.cell_count())], "{format}:\n{text}");
        }
    }
}

#[test]
fn progress_survives_the_formats_that_hold_it() {
    for seed in 0..count(30, 1000) {
        let entry = Dice::new(seed).position(seed);
        for format in
            [Format::Sdk, Format::PencilMarks, Format::Hodoku, Format::Sudokuwiki, Format::Link]
        {
            let text = format::write(format, &entry).unwrap();
            let read = format::read_one(&text).unwrap();
            assert_eq!((&read.puzzle, &read.placed), (&entry.puzzle, &entry.placed), "{text}");
            assert!(read.grid() == entry.grid(), "seed {seed}, {format}:\n{text}");
        }
    }
}

#[test]
fn removals_survive_or_are_refused() {
    for seed in 0..count(20, 500) {
        let mut dice = Dice::new(seed);
        let removed = (0..60).map(|_| dice.cell_and_digit(Size::NINE)).map(|(c, d)| c.with(d));
        let entry = started(Puzzle::empty(Size::NINE).with_removed(removed));
        for format in readable(Size::NINE).filter(|&format| format != Format::Line) {
            match format::write(format, &entry) {
                Ok(text) => {
                    assert_eq!(format::read_one(&text).unwrap().puzzle, entry.puzzle, "{format}")
                }
                Err(error) => assert_eq!(error, format::WriteError::Removals(format)),
            }
        }
    }
}

#[test]
fn every_mark_survives_a_position_code() {
    for seed in 0..count(140, 7000) {
        let (mut dice, size) = (Dice::new(seed), Size::ALL[seed % 7]);
        let mut board = Board::new(size);
        for _ in 0..dice.below(100) {
            let ((cell, digit), colour) =
                (dice.cell_and_digit(size), Colour::new(1 + dice.below(9)));
            board.apply(&match dice.below(6) {
                0 => Change::Digit { cell, digit: Some(digit), was: None },
                1 => Change::Colour { cell, colour: colour.unwrap(), on: true },
                2 => Change::Tint { cell, digit, colour },
                n => Change::Notes {
                    cell,
                    layer: Layer::ALL[n - 3],
                    digits: DigitSet::of(digit),
                    on: true,
                },
            });
        }
        let code = position_code(&board);
        assert!(read_position(&code[..code.len() - 1], size).is_err());
        assert_eq!(read_position(&code, size), Ok(board));
    }
}

#[test]
fn any_bytes_give_puzzles_or_errors_however_they_arrive() {
    const NOISE: &[u8] = b"0123456789.,;:|-+*#\"'<>{}[] \t\n\n\rxAzu=/%\0\xc3\xff";
    for seed in 0..count(6_000, 300_000) {
        let mut dice = Dice::new(seed);
        let size = if seed % 2 == 0 { Size::NINE } else { Size::ALL[dice.below(6)] };
        let formats: Vec<Format> = readable(size).collect();
        let format = formats[dice.below(formats.len())];
        let mut bytes = list(format, &[started(dice.puzzle(size))]).into_bytes();
        for _ in 0..1 << dice.below(7) {
            let start = dice.below(bytes.len() + 1);
            let end = bytes.len().min(start + dice.below(3));
            let noise: Vec<u8> =
                (0..dice.below(3)).map(|_| NOISE[dice.below(NOISE.len())]).collect();
            bytes.splice(start..end, noise);
        }
        let whole = entries(&bytes);
        assert!(!whole.is_empty());
        let mut reader = Reader::new();
        let mut pieces: Vec<_> =
            bytes.chunks(1 + dice.below(40)).flat_map(|p| reader.feed(p)).collect();
        pieces.extend(reader.finish().unwrap_or_else(|error| vec![Err(error)]));
        assert_eq!(pieces, whole, "seed {seed}");
        for entry in whole.iter().flatten() {
            assert_eq!(entry.grid().size(), entry.board().size());
        }
    }
}
