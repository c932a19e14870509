//! Writes the PDF of `nonet generate --pdf` and `nonet print`, and the pictures of the latter.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use nonet_core::grid::{Puzzle, Symbols};
use nonet_core::solve::Budget;
use nonet_core::worksheet::{
    self, Exercise, FontFile, MOST_FONT_BYTES, Options, Paper, PerPage, PictureFormat, Worksheet,
    WorksheetError,
};
use nonet_messages::t;

use crate::args::WorksheetFlags;
use crate::report::{Failure, Stop, Style, print_note};

/// Where `nonet-server` listens unless it is told otherwise.
const LOCAL_SITE: &str = "http://127.0.0.1:3000";

impl WorksheetFlags {
    pub fn options(self) -> Result<Options, Failure> {
        let usual = if self.large_print { PerPage::One } else { PerPage::Four };
        let mut options = Options::default()
            .with_title(self.title.unwrap_or_default())
            .with_paper(self.paper.unwrap_or(Paper::A4))
            .with_per_page(self.per_page.unwrap_or(usual))
            .with_answers(!self.no_answers)
            .with_pupils(self.class)
            .with_site((!self.no_qr).then(|| self.site.unwrap_or_else(|| LOCAL_SITE.to_owned())))
            .with_symbols(if self.numbers { Symbols::Numbers } else { Symbols::Letters });
        options.page_size = self.page_size;
        options.margin = self.margin;
        options.gutter = self.gutter.unwrap_or_default();
        options.large_print = self.large_print;
        options.answers_per_page = self.answers_per_page;
        options.footer = self.footer.or(self.no_footer.then(String::new));
        options.cut_lines = self.cut_lines;
        options.font = self.font.as_deref().map(read_font).transpose()?;
        Ok(options)
    }
}

/// Reads one byte more than a font may have, so that a larger file is refused.
fn read_font(path: &Path) -> Result<FontFile, Failure> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|it| it.take(MOST_FONT_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Failure::unreadable(Some(&path.to_string_lossy()), &error))?;
    Ok(bytes.into())
}

/// Files that wait for their puzzles.
pub struct Output {
    pdf: Option<PathBuf>,
    folders: Vec<(PictureFormat, PathBuf)>,
    options: Options,
}

impl Output {
    /// Checks the PDF's path before any puzzle is made, since that may take minutes.
    pub fn new(
        pdf: Option<PathBuf>,
        folders: Vec<(PictureFormat, PathBuf)>,
        options: Options,
        style: Style,
    ) -> Result<Self, Failure> {
        match pdf.as_deref().and_then(|path| why_unwritable(path, style)) {
            Some(refusal) => Err(Failure::bad_input("output", refusal)),
            None => Ok(Self { pdf, folders, options }),
        }
    }

    pub fn check(&self, puzzles: usize) -> Result<(), Failure> {
        self.options.check(puzzles).map_err(failure)
    }

    pub fn write(&self, puzzles: &[Puzzle]) -> Result<(), Stop> {
        let budget = &mut Budget::new(600 * Budget::SECOND);
        let exercises = worksheet::exercises(puzzles, &self.options, budget).map_err(failure)?;
        for (format, folder) in &self.folders {
            self.write_pictures(&exercises, *format, folder)?;
        }
        let Some(path) = &self.pdf else { return Ok(()) };
        let sheet = Worksheet::of_exercises(exercises, &self.options).map_err(failure)?;
        if is_piped(path) {
            let mut stdout = io::stdout().lock();
            stdout.write_all(&sheet.pdf())?;
            stdout.flush()?;
        } else {
            let file = path.display();
            fs::write(path, sheet.pdf()).map_err(|error| {
                Failure::bad_input("output", t!(worksheet_unwritable, file, error))
            })?;
            let (puzzles, pages) = (sheet.exercises().len(), sheet.page_count());
            print_note(&t!(worksheet_written, file, puzzles, pages));
        }
        if sheet.falls_back_on_english() {
            print_note(t!(worksheet_english_labels));
        }
        if sheet.has_small_cells() {
            print_note(&t!(
                worksheet_small_cells,
                millimetres = format!("{:.1}", sheet.cell_millimetres())
            ));
        }
        if self.options.site.as_deref() == Some(LOCAL_SITE) {
            print_note(&t!(worksheet_local_site, site = LOCAL_SITE));
        }
        Ok(())
    }

    fn write_pictures(
        &self,
        exercises: &[Exercise],
        format: PictureFormat,
        path: &Path,
    ) -> Result<(), Failure> {
        let (folder, mut count) = (path.display(), 0_usize);
        let unwritable =
            |error| Failure::bad_input("output", t!(worksheet_pictures_unwritable, folder, error));
        fs::create_dir_all(path).map_err(unwritable)?;
        // An answer that was left from another run would pass for that of a new puzzle.
        let names = fs::read_dir(path).map_err(unwritable)?.flatten().map(|it| it.file_name());
        let mut names = names.filter_map(|name| name.into_string().ok());
        let is_ours = |name: &String| {
            name.ends_with(format.extension())
                && ["puzzle-", "answer-"].iter().any(|it| name.starts_with(it))
        };
        if let Some(name) = names.find(is_ours) {
            return Err(Failure::bad_input("output", t!(worksheet_folder_in_use, folder, name)));
        }
        for (name, bytes) in worksheet::pictures(exercises, format, &self.options) {
            fs::write(path.join(name), bytes).map_err(unwritable)?;
            count += 1;
        }
        print_note(&t!(worksheet_pictures_written, count, folder));
        Ok(())
    }
}

fn is_piped(path: &Path) -> bool {
    path == Path::new("-")
}

fn why_unwritable(path: &Path, style: Style) -> Option<String> {
    let (file, folder) = (path.display(), path.parent().filter(|folder| *folder != Path::new("")));
    Some(match is_piped(path) {
        true if style == Style::Json => t!(worksheet_shares_output_with_json).to_owned(),
        true if io::stdout().is_terminal() => t!(worksheet_output_is_terminal).to_owned(),
        false if path.is_dir() => t!(worksheet_file_is_folder, file),
        false if folder.is_some_and(|folder| !folder.is_dir()) => t!(worksheet_no_folder, file),
        _ => return None,
    })
}

fn failure(error: WorksheetError) -> Failure {
    match error {
        WorksheetError::Undecided(_) => Failure::not_solved("undecided", error),
        _ => Failure::bad_input("worksheet", error),
    }
}
