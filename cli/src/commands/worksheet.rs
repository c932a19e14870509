//! `nonet generate --pdf`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use nonet_core::grid::{Puzzle, Symbols};
use nonet_core::solve::Budget;
use nonet_core::worksheet::{Options, Worksheet, WorksheetError};
use nonet_messages::t;

use crate::args::Sheet;
use crate::report::{Failure, Stop, Style, print_note};

/// Where `nonet-server` listens unless it is told otherwise.
const LOCAL_SITE: &str = "http://127.0.0.1:3000";

/// A worksheet that waits for its puzzles.
pub struct PendingWorksheet {
    path: PathBuf,
    options: Options,
}

impl PendingWorksheet {
    /// Checks the options and the path before any puzzle is made, since that may take minutes.
    /// `None` without `--pdf`.
    pub fn new(args: Sheet, count: u64, style: Style) -> Result<Option<Self>, Failure> {
        let Some(path) = args.pdf else { return Ok(None) };
        let options = Options::default()
            .with_title(args.title.unwrap_or_default())
            .with_paper(args.paper)
            .with_per_page(args.per_page)
            .with_answers(!args.no_answers)
            .with_pupils(args.class)
            .with_site((!args.no_qr).then(|| args.site.unwrap_or_else(|| LOCAL_SITE.to_owned())))
            .with_symbols(if args.numbers { Symbols::Numbers } else { Symbols::Letters });
        options.check(count.try_into().unwrap_or(usize::MAX)).map_err(failure)?;
        let worksheet = Self { path, options };
        let folder = worksheet.path.parent().filter(|folder| *folder != Path::new(""));
        let file = worksheet.path.display();
        let refusal = match worksheet.is_piped() {
            true if style == Style::Json => t!(worksheet_shares_output_with_json).to_owned(),
            true if io::stdout().is_terminal() => t!(worksheet_output_is_terminal).to_owned(),
            false if worksheet.path.is_dir() => t!(worksheet_file_is_folder, file),
            false if folder.is_some_and(|folder| !folder.is_dir()) => t!(worksheet_no_folder, file),
            _ => return Ok(Some(worksheet)),
        };
        Err(Failure::bad_input("output", refusal))
    }

    pub fn write(&self, puzzles: &[Puzzle]) -> Result<(), Stop> {
        let budget = &mut Budget::new(600 * Budget::SECOND);
        let sheet = Worksheet::new(puzzles, &self.options, budget).map_err(failure)?;
        if self.is_piped() {
            let mut stdout = io::stdout().lock();
            stdout.write_all(&sheet.pdf())?;
            stdout.flush()?;
        } else {
            let file = self.path.display();
            fs::write(&self.path, sheet.pdf()).map_err(|error| {
                Failure::bad_input("output", t!(worksheet_unwritable, file, error))
            })?;
            let (puzzles, pages) = (sheet.exercises().len(), sheet.page_count());
            print_note(&t!(worksheet_written, file, puzzles, pages));
        }
        if self.options.site.as_deref() == Some(LOCAL_SITE) {
            print_note(&t!(worksheet_local_site, site = LOCAL_SITE));
        }
        Ok(())
    }

    fn is_piped(&self) -> bool {
        self.path == Path::new("-")
    }
}

fn failure(error: WorksheetError) -> Failure {
    match error {
        WorksheetError::Undecided(_) => Failure::not_solved("undecided", error),
        _ => Failure::bad_input("worksheet", error),
    }
}
