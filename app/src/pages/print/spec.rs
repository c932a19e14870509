//! The form as it is filled in, and the same as a command.

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, batch_seed};
use nonet_core::grid::{Puzzle, Size, Symbols, Variant};
use nonet_core::logic::Level;
use nonet_core::worksheet::{Options, PerPage};

#[derive(Clone, Debug, PartialEq)]
pub struct WorksheetSpec {
    pub batch: Batch,
    pub count: usize,
    /// A puzzle to print in place of new ones.
    pub own: Option<Puzzle>,
    pub options: Options,
}

/// An endless run of new puzzles, of which a worksheet takes the first few.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Batch {
    /// `None` for classic puzzles.
    pub variant: Option<Variant>,
    pub size: Size,
    pub level: Level,
    pub seed: u64,
}

impl Batch {
    pub fn request(self, place: usize) -> Request {
        let (symmetry, seed) = (Symmetry::Rotate180, batch_seed(self.seed, place as u64));
        Request::default()
            .with_rules(self.variant)
            .with_size(self.size)
            .with_level(self.level)
            .with_symmetry(symmetry)
            .with_seed(seed)
    }
}

impl WorksheetSpec {
    pub fn puzzle_count(&self) -> usize {
        if self.own.is_some() { 1 } else { self.count }
    }

    pub fn has_rules(&self) -> bool {
        self.own.as_ref().map_or(self.batch.variant.is_some(), |own| !own.rules().is_classic())
    }

    /// If the puzzles filled exactly one page, their number changes so that they still do.
    pub fn set_per_page(&mut self, per_page: PerPage) {
        if self.count == self.options.per_page.get() {
            self.count = per_page.get();
        }
        self.options.per_page = per_page;
    }

    pub fn file_name(&self) -> String {
        let Batch { variant, size, level, .. } = self.batch;
        match self.own {
            Some(_) => "sudoku.pdf".to_owned(),
            None => {
                format!("{}-{1}x{1}-{level}.pdf", variant.map_or("sudoku", Variant::id), size.get())
            }
        }
    }

    /// The command that writes the same file, if the puzzles are new ones.
    pub fn command(&self) -> Option<String> {
        let Batch { variant, size, level, seed } = self.own.is_none().then_some(self.batch)?;
        let Options { title, paper, per_page, answers, pupils, site, symbols, .. } = &self.options;
        let quoted = |text: &str| format!("'{}'", text.replace('\'', r"'\''"));
        let (side, count, paper) = (size.get(), self.count, paper.id());
        let parts = [
            Some(format!("nonet generate --size {side} --level {level} --symmetry rotate-180")),
            variant.map(|variant| format!("--rules {variant}")),
            Some(format!("--count {count} --seed {seed} --per-page {per_page} --paper {paper}")),
            (!title.is_empty()).then(|| format!("--title {}", quoted(title))),
            pupils.map(|pupils| format!("--class {pupils}")),
            Some(
                site.as_ref()
                    .map_or("--no-qr".to_owned(), |site| format!("--site {}", quoted(site))),
            ),
            (!answers).then(|| "--no-answers".to_owned()),
            (*symbols == Symbols::Numbers).then(|| "--numbers".to_owned()),
            Some(format!("--pdf {}", self.file_name())),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
