//! What `nonet_core::worksheet` made public in 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use nonet_core::grid::{Grid, Puzzle, Symbols};
use nonet_core::logic::{Level, UnknownName};
use nonet_core::solve::Budget;
use nonet_core::worksheet::{
    Exercise, MOST_GRIDS, MOST_PUPILS, MOST_TITLE_CHARACTERS, Options, Paper, PerPage, Worksheet,
    WorksheetError,
};

use crate::{Json, Plain};

const _: usize = MOST_GRIDS;
const _: usize = MOST_PUPILS;
const _: usize = MOST_TITLE_CHARACTERS;

open_struct! { Exercise:
    number: usize, pupil: Option<usize>, puzzle: Puzzle, solution: Grid, level: Level
}
implements! { Exercise: Send + Sync + Clone + Debug }

open_struct! { Options:
    title: String, paper: Paper, per_page: PerPage, answers: bool, pupils: Option<usize>,
    site: Option<String>, symbols: Symbols
}
implements! { Options: Json + Plain + Clone + Default }
functions! { Options:
    with_title(it: Options, title: impl Into<String>) -> Options;
    with_paper(it: Options, paper: Paper) -> Options;
    with_per_page(it: Options, per_page: PerPage) -> Options;
    with_answers(it: Options, answers: bool) -> Options;
    with_pupils(it: Options, pupils: impl Into<Option<usize>>) -> Options;
    with_site(it: Options, site: impl Into<Option<String>>) -> Options;
    with_symbols(it: Options, symbols: Symbols) -> Options;
    check(it: &Options, puzzles: usize) -> Result<(), WorksheetError>;
}

open_enum! { Paper: A4, Letter }
implements! { Paper: Json + Plain + Copy + FromStr<Err = UnknownName> }
const _: &[Paper] = Paper::ALL;
functions! { Paper:
    id(it: Paper) -> &'static str as const;
    name(it: Paper) -> &'static str as const;
}

exhaustive_enum! { PerPage: One, Two, Four, Six }
implements! { PerPage: Json + Plain + Copy + Display + FromStr<Err = UnknownName> }
const _: [PerPage; 4] = PerPage::ALL;
functions! { PerPage:
    get(it: PerPage) -> usize as const;
    id(it: PerPage) -> &'static str as const;
}

implements! { Worksheet: Send + Sync }
functions! { Worksheet:
    new(
        puzzles: &[Puzzle], options: &Options, budget: &mut Budget
    ) -> Result<Worksheet, WorksheetError>;
    exercises(it: &Worksheet) -> &[Exercise];
    page_count(it: &Worksheet) -> usize;
    cell_millimetres(it: &Worksheet) -> f32;
    pdf(it: &Worksheet) -> Vec<u8>;
    svg_pages(it: &Worksheet) -> Vec<String>;
}

open_enum! { WorksheetError:
    Count(usize), Pupils(usize), TitleLength(usize), TitleCharacter(char), Site(String),
    NotProper(usize), HasRemovals(usize), Undecided(usize)
}
implements! { WorksheetError: Json + Send + Sync + Clone + Eq + Error }
