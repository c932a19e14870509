//! Places exercises and answers on pages, under their headings.

use super::marks::{Area, Face, Ink, Length, Mark, POINT, Style};
use super::slot::{self, Code, Slot};
use super::{Exercise, Options, Paper, PerPage, WorksheetError};
use crate::grid::{Digit, Size, Symbols};

const MARGIN: Length = 40 * POINT;
const HEAD: Length = 92 * POINT;
const FOOT: Length = 54 * POINT;
const GAP: Length = 22 * POINT;
const NAME_WIDTH: Length = 170 * POINT;
const SMALL_PRINT: Style = Style { face: Face::Plain, size: 85, ink: Ink::Quiet };

pub(super) struct Pages {
    pub title: String,
    pub paper: Paper,
    pub marks: Vec<Vec<Mark>>,
    pub smallest_cell: Length,
}

pub(super) fn set_out(exercises: &[Exercise], options: &Options) -> Result<Pages, WorksheetError> {
    let (title, paper) = (options.heading().to_owned(), options.paper);
    let mut pages = Pages { title, paper, marks: Vec::new(), smallest_cell: Length::MAX };
    pages.add_exercises(exercises, options)?;
    if options.answers {
        pages.add_answers(exercises, options.symbols);
    }
    let (count, y) = (pages.marks.len(), paper.width_and_height().1 - 32 * POINT);
    for (number, page) in (1..).zip(&mut pages.marks) {
        let text = format!("Nonet · page {number} of {count}");
        page.push(Mark::Text { style: SMALL_PRINT, x: MARGIN, y, text });
    }
    Ok(pages)
}

impl Pages {
    fn add_exercises(&mut self, all: &[Exercise], options: &Options) -> Result<(), WorksheetError> {
        let code = |exercise| options.site.as_deref().map(|site| Code::new(site, exercise));
        let codes = all.iter().map(|each| code(each).transpose()).collect::<Result<Vec<_>, _>>()?;
        let modules = codes.iter().flatten().map(Code::modules).max();
        let areas = self.areas(options.per_page.columns_and_rows());
        let each_has_one = is_one_each(all);
        // Copies of a single puzzle share pages, to be cut apart. Otherwise a page is one pupil's.
        let is_cut = options.pupils.is_some() && each_has_one && options.per_page != PerPage::One;
        let mut codes = codes.into_iter();
        for handout in all.chunk_by(|a, b| is_cut || a.pupil == b.pupil) {
            for exercises in handout.chunks(areas.len()) {
                let has_name = options.pupils.is_some() && !is_cut;
                let mut page = self.head(&self.title, instruction(exercises, options), has_name);
                for (exercise, &area) in exercises.iter().zip(&areas) {
                    let slot = Slot::new(area, exercise.puzzle.size(), modules, options.per_page);
                    self.smallest_cell = self.smallest_cell.min(slot.cell);
                    slot.caption(&mut page, label(exercise, each_has_one), exercise, is_cut);
                    slot.grid(&mut page, &exercise.puzzle.grid(), options.symbols);
                    if let Some(code) = codes.next().flatten() {
                        slot.code(&mut page, code);
                    }
                }
                self.marks.push(page);
            }
        }
        Ok(())
    }

    fn add_answers(&mut self, all: &[Exercise], symbols: Symbols) {
        let areas = self.areas(match all.iter().map(|each| each.puzzle.size().get()).max() {
            Some(25) => (2, 2),
            Some(12 | 16) => (2, 3),
            _ => (3, 4),
        });
        let each_has_one = is_one_each(all);
        for exercises in all.chunks(areas.len()) {
            let mut page = self.head("Answers", self.title.clone(), false);
            for (exercise, &area) in exercises.iter().zip(&areas) {
                let slot = Slot::new(area, exercise.puzzle.size(), None, PerPage::Six);
                slot.label(&mut page, label(exercise, each_has_one));
                slot.grid(&mut page, &exercise.solution, symbols);
            }
            self.marks.push(page);
        }
    }

    fn head(&self, title: &str, subtitle: String, has_name: bool) -> Vec<Mark> {
        let width = self.paper.width_and_height().0 - 2 * MARGIN;
        let room = if has_name { width - NAME_WIDTH - GAP } else { width };
        let size = (room * 10 / widest_tenths(title)).min(20 * POINT);
        let style = Style { face: Face::Heading, size, ink: Ink::Black };
        let mut page = vec![
            Mark::Text { style, x: MARGIN, y: 54 * POINT, text: title.to_owned() },
            Mark::Boxes(Ink::Black, vec![Area { x: MARGIN, y: 61 * POINT, width, height: 6 }]),
            Mark::Text { style: SMALL_PRINT, x: MARGIN, y: 73 * POINT, text: subtitle },
        ];
        if has_name {
            slot::name_line(&mut page, MARGIN + width - NAME_WIDTH, 52 * POINT, NAME_WIDTH);
        }
        page
    }

    /// The page's body in equal parts, in reading order.
    fn areas(&self, (columns, rows): (Length, Length)) -> Vec<Area> {
        let (page_width, page_height) = self.paper.width_and_height();
        let across = (page_width - 2 * MARGIN + GAP) / columns;
        let down = (page_height - HEAD - FOOT + GAP) / rows;
        let area = |index: Length| Area {
            x: MARGIN + index % columns * across,
            y: HEAD + index / columns * down,
            width: across - GAP,
            height: down - GAP,
        };
        (0..columns * rows).map(area).collect()
    }
}

fn is_one_each(exercises: &[Exercise]) -> bool {
    exercises.iter().all(|exercise| exercise.number == 1)
}

fn label(exercise: &Exercise, each_has_one: bool) -> String {
    match exercise.pupil {
        None => format!("Puzzle {}", exercise.number),
        Some(pupil) if each_has_one => format!("Copy {pupil}"),
        Some(pupil) => format!("Copy {pupil}, puzzle {}", exercise.number),
    }
}

fn instruction(exercises: &[Exercise], options: &Options) -> String {
    let size = exercises[0].puzzle.size();
    let symbols = match exercises.iter().all(|exercise| exercise.puzzle.size() == size) {
        true => symbol_range(size, options.symbols),
        false => "every symbol".to_owned(),
    };
    let scan = if options.site.is_some() { " Scan a code to play with hints." } else { "" };
    format!("Fill the grid so that each row, column and box holds {symbols}.{scan}")
}

fn symbol_range(size: Size, symbols: Symbols) -> String {
    let last = symbols.show(Digit::from_index(size.get() - 1));
    match symbols {
        Symbols::Letters if size > Size::NINE => format!("1 to 9 and A to {last}"),
        _ => format!("1 to {last}"),
    }
}

/// At least the width of a heading, in tenths of its size.
fn widest_tenths(heading: &str) -> Length {
    let tenths = |character| match character {
        'm' | 'w' => 9,
        'a'..='z' | '0'..='9' | ' ' | ',' | '.' | ':' | '-' => 6,
        _ => 10,
    };
    heading.chars().map(tenths).sum()
}
