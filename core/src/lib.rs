//! Sudoku from 4×4 to 25×25, classic or with [rules](grid::Rules): solve it, explain it as a person
//! would, rate it, generate it, read and write it, and keep a game of it.
//!
//! The crate has no clock, I/O, threads or system randomness. Callers pass in seeds and times, so
//! the same call gives the same answer natively and in WASM.
//!
//! # Parse, solve and count
//!
//! A [`Puzzle`](grid::Puzzle) parses from a *line*: its cells in row order, with `.` or `0` for an
//! empty one. Every search takes a [`Budget`](solve::Budget) of work, and is *undecided* if that
//! runs out.
//!
//! ```
//! use nonet_core::grid::{Grid, Puzzle};
//! use nonet_core::solve::{Budget, Solutions, count_solutions, puzzle_solutions};
//!
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let puzzle: Puzzle = line.parse()?;
//! let budget = &mut Budget::new(Budget::SECOND);
//!
//! let Solutions::Unique(solution) = puzzle_solutions(&puzzle, budget) else {
//!     panic!("this puzzle has exactly one solution");
//! };
//! assert!(solution.to_string().starts_with("534678912"));
//!
//! let empty: Grid = "................".parse()?;
//! assert_eq!(count_solutions(&empty, 1_000, budget)?, 288);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Rate
//!
//! A puzzle with exactly one solution is *proper*. It has a [`Level`](logic::Level), which is that of
//! the hardest technique that it needs, and at 9×9 a number on the scale of Sudoku Explainer.
//! [`analyse`](analyse::analyse) finds both, and more; [`rate`] finds one at a time.
//!
//! ```
//! use nonet_core::{analyse::analyse, logic::Level, solve::Budget};
//! # let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! # let puzzle: nonet_core::grid::Puzzle = line.parse()?;
//!
//! let analysis = analyse(&puzzle, &mut Budget::new(Budget::SECOND));
//! assert!(analysis.is_proper());
//! assert_eq!(analysis.level, Some(Level::Beginner));
//! assert_eq!(analysis.rating, Some(1.2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Hint
//!
//! A [`Hint`](hint::Hint) starts from what the player knows. It points out mistakes first, and
//! otherwise gives the next steps, in words and as data to draw. For a whole solution, see [`logic`].
//!
//! ```
//! use nonet_core::hint::{Hint, Knowledge, Marking, hint};
//! use nonet_core::{game::Board, grid::Symbols, solve::Budget};
//! # let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! # let puzzle: nonet_core::grid::Puzzle = line.parse()?;
//!
//! let board = Board::new(puzzle.size());
//! let known = Knowledge { board, marking: Marking::None, taught: Vec::new() };
//! let budget = &mut Budget::new(Budget::SECOND);
//! let Hint::Steps(lessons) = hint(&puzzle, &known, Symbols::Letters, budget)? else {
//!     panic!("a blank board has no mistake");
//! };
//! println!("{} {}", lessons[0].look.text, lessons[0].text);
//! assert_eq!(lessons[0].step.technique.name(), "Hidden single");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Generate
//!
//! A [`Request`](generate::Request) can name a size, a level, a symmetry, a number of clues and a
//! technique. The puzzle meets all of it, or there is an error that says why not.
//!
//! ```
//! use nonet_core::generate::{Request, generate};
//! use nonet_core::{analyse::Symmetry, logic::Level, solve::Budget};
//!
//! let (level, symmetry) = (Level::Hard, Symmetry::Rotate180);
//! let request = Request::default().with_level(level).with_symmetry(symmetry).with_seed(42);
//! let puzzle = generate(&request, &mut Budget::new(10 * Budget::SECOND))?;
//! assert!(symmetry.holds(&puzzle));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Read and write
//!
//! One reader recognises drawn grids, spreadsheets, the files of other programs and links, by their
//! content. It never fetches anything.
//!
//! ```
//! use nonet_core::format::{self, Format};
//!
//! let entry = format::read_one(". 3 | 2 1\n. . | 3 .\n----+----\n. 4 | . .\n2 1 | . .")?;
//! assert_eq!(entry.puzzle.to_string(), ".321..3..4..21..");
//! assert_eq!(format::write(Format::Csv, &entry)?, "0,3,2,1\n0,0,3,0\n0,4,0,0\n2,1,0,0\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Play
//!
//! A [`Game`](game::Game) is a puzzle and a log of events. The board is their replay, so two copies
//! of a game merge without losing a move.
//!
//! ```
//! use nonet_core::game::{Action, Actor, Game, GameId, Moment};
//! use nonet_core::grid::{Cell, Digit};
//!
//! // Ids and actors are random bits, and a moment is a reading of your clock.
//! let mut phone = Game::new(GameId::new(1), ".321..3..4..21..".parse()?);
//! let mut laptop = phone.clone();
//!
//! let four = phone.replay().enter(&[Cell::new(0, 0)], Digit::new(4));
//! phone.record(Actor::new(7), Moment::default(), Action::edit(four));
//! let one = laptop.replay().enter(&[Cell::new(1, 0)], Digit::new(1));
//! laptop.record(Actor::new(8), Moment::default(), Action::edit(one));
//!
//! phone.log.merge(laptop.log.events().iter().cloned());
//! assert_eq!(phone.replay().grid().to_string(), "43211.3..4..21..");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Conventions
//!
//! - A *house* is a row, a column or a box, and a cell's *peers* are the other cells of its houses.
//!   Rules can add houses and peers.
//!   A *given*, or clue, is a digit of the puzzle. A *candidate* is a digit that may still go in a cell.
//! - Rows and columns count from 0 in Rust, and from 1 in JSON and in words.
//! - Requests and results implement serde's traits, so they can cross to a worker or a server.
//! - A later version may add fields to [`Request`](generate::Request) and to worksheet
//!   [`Options`](worksheet::Options), so neither can be written as a struct literal. Start from
//!   `default()`, and call the `with_` methods or assign to the fields:
//!
//! ```
//! use nonet_core::{generate::Request, logic::Level, worksheet::Options};
//!
//! let mut request = Request::default().with_level(Level::Hard);
//! request.seed = 42;
//! assert_eq!(request, Request::default().with_seed(42).with_level(Level::Hard));
//! assert_eq!(Options::default().with_pupils(30).pupils, Some(30));
//! ```
//!
//! Each module uses only those before it:
//! [`grid`], [`solve`], [`logic`], [`rate`], [`analyse`], [`generate`], [`game`], [`hint`],
//! [`coach`], [`draw`], [`format`](mod@format), [`record`], [`collection`], [`worksheet`].

#![deny(unreachable_pub)]
#![warn(missing_docs)]

pub mod analyse;
pub mod coach;
pub mod collection;
pub mod draw;
#[doc(hidden)]
pub mod excerpt;
pub mod explain;
pub mod format;
pub mod game;
pub mod generate;
pub mod grid;
pub mod hint;
pub mod logic;
mod messages;
pub mod rate;
pub mod record;
#[cfg(feature = "schema")]
mod schema;
pub mod solve;
#[doc(hidden)]
pub mod words;
pub mod worksheet;

/// Has the manual's example run as a test.
#[cfg(doctest)]
#[doc = include_str!("../../docs/programming.md")]
struct Manual;
