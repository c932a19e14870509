//! Places exercises and answers on pages, under their headings.

use nonet_messages::t;

use super::shapes::{Area, Font, Ink, Length, POINT, Shape, Style};
use super::slot::{self, QrLink, Slot};
use super::{Exercise, Options, Paper, PerPage, WorksheetError, instruction};
use crate::grid::Symbols;

const MARGIN: Length = 40 * POINT;
/// With one line of small print.
const HEADER_HEIGHT: Length = 92 * POINT;
const LINE_HEIGHT: Length = 11 * POINT;
/// Puzzles whose rules need more lines than this get a page each.
const MOST_SHARED_LINES: usize = 24;
const FOOTER_HEIGHT: Length = 54 * POINT;
const GAP: Length = 22 * POINT;
const NAME_WIDTH: Length = 170 * POINT;
const SMALL_PRINT: Style = Style { font: Font::Plain, size: 85, ink: Ink::DarkGrey };

pub(super) struct Pages {
    pub title: String,
    pub paper: Paper,
    pub shapes: Vec<Vec<Shape>>,
    pub smallest_cell: Length,
}

pub(super) fn lay_out(exercises: &[Exercise], options: &Options) -> Result<Pages, WorksheetError> {
    let (title, paper) = (options.heading().to_owned(), options.paper);
    let mut pages = Pages { title, paper, shapes: Vec::new(), smallest_cell: Length::MAX };
    pages.add_exercises(exercises, options)?;
    if options.answers {
        pages.add_answers(exercises, options.symbols);
    }
    let (count, y) = (pages.shapes.len(), paper.width_and_height().1 - 32 * POINT);
    for (number, page) in (1..).zip(&mut pages.shapes) {
        let text = t!(worksheet_footer, number, count);
        page.push(Shape::Text { style: SMALL_PRINT, x: MARGIN, y, text });
    }
    Ok(pages)
}

impl Pages {
    fn add_exercises(&mut self, all: &[Exercise], options: &Options) -> Result<(), WorksheetError> {
        let code = |exercise| options.site.as_deref().map(|site| QrLink::new(site, exercise));
        let codes = all.iter().map(|each| code(each).transpose()).collect::<Result<Vec<_>, _>>()?;
        let modules = codes.iter().flatten().map(QrLink::modules).max();
        let each_has_one = is_one_each(all);
        // Copies of a single puzzle share pages, to be cut apart. Otherwise a page is one pupil's.
        let is_cut_apart =
            options.pupils.is_some() && each_has_one && options.per_page != PerPage::One;
        let mut codes = codes.into_iter();
        for handout in all.chunk_by(|a, b| is_cut_apart || a.pupil == b.pupil) {
            let lines =
                |some: &[Exercise]| instruction::lines(some, options, |it| label(it, each_has_one));
            let is_crowded = |some: &[Exercise]| lines(some).len() > MOST_SHARED_LINES;
            let per_page = match handout.chunks(options.per_page.get()).any(is_crowded) {
                true => PerPage::One,
                false => options.per_page,
            };
            for exercises in handout.chunks(per_page.get()) {
                let instruction = lines(exercises);
                let areas = self.areas(per_page.columns_and_rows(), instruction.len());
                let has_name = options.pupils.is_some() && !is_cut_apart;
                let mut page = self.page_with_header(&self.title, instruction, has_name);
                for (exercise, &area) in exercises.iter().zip(&areas) {
                    let slot = Slot::new(area, exercise.puzzle.size(), modules, per_page);
                    self.smallest_cell = self.smallest_cell.min(slot.cell(exercise.puzzle.rules()));
                    slot.caption(&mut page, label(exercise, each_has_one), exercise, is_cut_apart);
                    slot.grid(&mut page, &exercise.puzzle.grid(), options.symbols);
                    if let Some(code) = codes.next().flatten() {
                        slot.code(&mut page, code);
                    }
                }
                self.shapes.push(page);
            }
        }
        Ok(())
    }

    fn add_answers(&mut self, all: &[Exercise], symbols: Symbols) {
        // Totals are small print, so a grid with cages or other clues needs more room.
        let has_clues = all.iter().any(|each| each.puzzle.rules().constraints().next().is_some());
        let layout = match (all.iter().map(|each| each.puzzle.size().get()).max(), has_clues) {
            (Some(12 | 16), true) => (1, 2),
            (Some(25), _) => (2, 2),
            (Some(12 | 16), _) | (Some(8 | 9), true) => (2, 3),
            _ => (3, 4),
        };
        let areas = self.areas(layout, 1);
        let each_has_one = is_one_each(all);
        for exercises in all.chunks(areas.len()) {
            let mut page =
                self.page_with_header(t!(worksheet_answers), vec![self.title.clone()], false);
            for (exercise, &area) in exercises.iter().zip(&areas) {
                let slot = Slot::new(area, exercise.puzzle.size(), None, PerPage::Six);
                slot.label(&mut page, label(exercise, each_has_one));
                slot.grid(&mut page, &exercise.solution, symbols);
            }
            self.shapes.push(page);
        }
    }

    fn page_with_header(&self, title: &str, subtitle: Vec<String>, has_name: bool) -> Vec<Shape> {
        let width = self.paper.width_and_height().0 - 2 * MARGIN;
        let room = if has_name { width - NAME_WIDTH - GAP } else { width };
        let size = (room * 10 / width_bound_in_tenths(title)).min(20 * POINT);
        let style = Style { font: Font::Heading, size, ink: Ink::Black };
        let mut page = vec![
            Shape::Text { style, x: MARGIN, y: 54 * POINT, text: title.to_owned() },
            Shape::Rectangles(
                Ink::Black,
                vec![Area { x: MARGIN, y: 61 * POINT, width, height: 6 }],
            ),
        ];
        for (line, text) in (0..).zip(subtitle) {
            let y = 73 * POINT + line * LINE_HEIGHT;
            page.push(Shape::Text { style: SMALL_PRINT, x: MARGIN, y, text });
        }
        if has_name {
            slot::name_line(&mut page, MARGIN + width - NAME_WIDTH, 52 * POINT, NAME_WIDTH);
        }
        page
    }

    /// The page's body in equal parts, in reading order, under a subtitle of so many lines.
    fn areas(&self, (columns, rows): (Length, Length), lines: usize) -> Vec<Area> {
        let top = HEADER_HEIGHT + (lines as Length - 1) * LINE_HEIGHT;
        let (page_width, page_height) = self.paper.width_and_height();
        let across = (page_width - 2 * MARGIN + GAP) / columns;
        let down = (page_height - top - FOOTER_HEIGHT + GAP) / rows;
        let area = |index: Length| Area {
            x: MARGIN + index % columns * across,
            y: top + index / columns * down,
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
        None => t!(worksheet_puzzle, number = exercise.number),
        Some(pupil) if each_has_one => t!(worksheet_copy, pupil),
        Some(pupil) => t!(worksheet_copy_puzzle, pupil, number = exercise.number),
    }
}

/// At least the width of a heading, in tenths of its size.
fn width_bound_in_tenths(heading: &str) -> Length {
    let tenths = |character| match character {
        'm' | 'w' => 9,
        'a'..='z' | '0'..='9' | ' ' | ',' | '.' | ':' | '-' => 6,
        _ => 10,
    };
    heading.chars().map(tenths).sum()
}
