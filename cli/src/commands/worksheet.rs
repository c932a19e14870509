//! `nonet generate --pdf`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use nonet_core::grid::{Puzzle, Symbols};
use nonet_core::solve::Budget;
use nonet_core::worksheet::{Options, Worksheet, WorksheetError};

use crate::args::Sheet;
use crate::report::{Failure, Stop, Style, counted, remark};

/// Where `nonet-server` listens unless it is told otherwise.
const LOCAL_SITE: &str = "http://127.0.0.1:3000";

/// A worksheet that waits for its puzzles.
pub struct Order {
    path: PathBuf,
    options: Options,
}

impl Order {
    /// Refuses all that it can now, since the puzzles may take minutes. `None` without `--pdf`.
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
        let order = Self { path, options };
        let folder = order.path.parent().filter(|folder| *folder != Path::new(""));
        match order.is_piped() {
            true if style == Style::Json => Err(order.unwritable("--json writes there too")),
            true if io::stdout().is_terminal() => Err(order.unwritable("that is a terminal")),
            false if order.path.is_dir() => Err(order.unwritable("that is a folder")),
            false if folder.is_some_and(|folder| !folder.is_dir()) => {
                Err(order.unwritable("its folder does not exist"))
            }
            _ => Ok(Some(order)),
        }
    }

    pub fn write(&self, puzzles: &[Puzzle]) -> Result<(), Stop> {
        let budget = &mut Budget::new(600 * Budget::SECOND);
        let sheet = Worksheet::new(puzzles, &self.options, budget).map_err(failure)?;
        if self.is_piped() {
            let mut stdout = io::stdout().lock();
            stdout.write_all(&sheet.pdf())?;
            stdout.flush()?;
        } else {
            fs::write(&self.path, sheet.pdf())
                .map_err(|error| self.unwritable(&error.to_string()))?;
            let puzzles = counted(sheet.exercises().len(), "puzzle");
            let pages = counted(sheet.page_count(), "page");
            remark(&format!("Wrote {}: {puzzles}, {pages}.", self.path.display()));
        }
        if self.options.site.as_deref() == Some(LOCAL_SITE) {
            remark(&format!(
                "The QR codes lead to {LOCAL_SITE}, which no phone can reach. Name your server with --site, or use --no-qr."
            ));
        }
        Ok(())
    }

    fn is_piped(&self) -> bool {
        self.path == Path::new("-")
    }

    fn unwritable(&self, cause: &str) -> Failure {
        let name = self.path.to_string_lossy();
        let place = if self.is_piped() { "standard output" } else { &name };
        Failure::bad_input("output", format!("The PDF cannot be written to {place}: {cause}."))
    }
}

fn failure(error: WorksheetError) -> Failure {
    match error {
        WorksheetError::Undecided(_) => Failure::not_solved("undecided", error),
        _ => Failure::bad_input("worksheet", error),
    }
}
