//! Puts marks on a full grid.
//!
//! A random grid seldom suits a long line, let alone all its images. So the shapes are drawn first, and the
//! grid is filled anew whenever it does not keep them. Where grids are hard to find, shapes are drawn until
//! the grid keeps one, and the symmetry may have to go.

use super::shape::{Room, Shape, images};
use crate::analyse::{Symmetry, attempt};
use crate::generate::Request;
use crate::generate::recipe::{MarkStyle, Recipe};
use crate::grid::{Cell, Digit, DigitSet, Rule, Rules, Variant};
use crate::solve::{Budget, Random, Undecided, random_solution};

/// The layouts that are tried with the symmetry, before one without it.
const SYMMETRIC_TRIES: usize = 4;
/// The shapes that are tried at each length.
const SHAPE_TRIES: usize = 300;
/// After so many shapes that no grid was found for, the grid stays as it is.
const MOST_FAILED_FILLS: usize = 16;
const FILL_WORK_PER_CELL: u64 = Budget::SECOND / 30_000;

/// The base rules with the marks that the request asks for, and a grid that keeps them all.
/// `None` if this grid has no room for enough of them.
pub(in crate::generate) fn with_marks(
    request: &Request,
    base: Rules,
    solution: Vec<Digit>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<(Rules, Vec<Digit>)>, Undecided> {
    let styles: Vec<&MarkStyle> = request.recipes().filter_map(Recipe::marks).collect();
    if styles.is_empty() {
        return Ok(Some((base, solution)));
    }
    let (outside, inside): (Vec<_>, Vec<_>) =
        styles.into_iter().partition(|it| it.layout().is_outside());
    for symmetry in [request.symmetry; SYMMETRIC_TRIES].into_iter().chain([Symmetry::None]) {
        let mut marker = Marker {
            base: &base,
            symmetry,
            solution: solution.clone(),
            marks: Vec::new(),
            room: Room::empty(request.size),
            // A white dot would let a new grid break this rule, and then could never be taken away.
            fills_left: if base.has(Variant::NonConsecutive) { 0 } else { MOST_FAILED_FILLS },
            random,
            budget,
        };
        if marker.lay_all(&inside, request)? {
            outside.iter().for_each(|style| marker.add_outside_clues(style));
            return Ok(Some((marker.rules_with(&[]), marker.solution)));
        }
    }
    Ok(None)
}

struct Marker<'a> {
    base: &'a Rules,
    symmetry: Symmetry,
    solution: Vec<Digit>,
    marks: Vec<Rule>,
    room: Room,
    fills_left: usize,
    random: &'a mut Random,
    budget: &'a mut Budget,
}

impl Marker<'_> {
    /// The styles take turns, so that each finds room. It says whether each has enough marks.
    fn lay_all(&mut self, styles: &[&MarkStyle], request: &Request) -> Result<bool, Undecided> {
        let mut open: Vec<(&MarkStyle, usize)> =
            self.random.shuffled(styles.iter().map(|&it| (it, 0)));
        while !open.is_empty() {
            let (style, before) = open.remove(0);
            let count = before + self.lay_one(style)?;
            // A symmetry adds many cells at once, so it stops at the nearer side of what is wanted.
            if count > before && count + (count - before) / 2 < style.wanted_cells(request) {
                open.push((style, count));
            } else if count < style.fewest_cells(request) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds a mark and its images, shorter if need be, and counts their cells.
    fn lay_one(&mut self, style: &MarkStyle) -> Result<usize, Undecided> {
        let (size, layout) = (self.base.size(), style.layout());
        let (shortest, longest) = (style.lengths)(size.get()).into_inner();
        let mut extra = || self.random.below(longest + 1 - shortest);
        // The longer of two, since short lines are also what is left when long ones fail.
        for length in (shortest..=shortest + extra().max(extra())).rev() {
            for _ in 0..SHAPE_TRIES {
                self.budget.spend(100)?;
                let Some(shape) = self.room.random_shape(layout, length, self.random) else {
                    continue;
                };
                let shapes = images(&shape, self.symmetry, size);
                if let Some(room) = self.room.with(layout, &shapes)
                    && self.add(style, &shapes)?
                {
                    self.room = room;
                    return Ok(length * shapes.len());
                }
            }
        }
        Ok(0)
    }

    /// Makes the shapes marks, if this grid keeps them or another is found that does.
    fn add(&mut self, style: &MarkStyle, shapes: &[Shape]) -> Result<bool, Undecided> {
        let (size, mut marks, mut is_kept) = (self.base.size(), Vec::new(), true);
        for shape in shapes {
            self.budget.spend(50 * (shape.len() * style.sorts.len()) as u64)?;
            let mut sorts = style.sorts.iter().map(|&(kind, number)| {
                Rule::new(kind, shape.iter().copied())
                    .with_number(number.or(kind.usual_number(size)))
            });
            let kept = sorts.clone().find(|mark| self.keeps(mark));
            is_kept &= kept.is_some();
            if !is_kept && self.fills_left == 0 {
                return Ok(false);
            }
            marks.extend(kept.or_else(|| sorts.nth(self.random.below(style.sorts.len()))));
        }
        if !is_kept {
            let (rules, cell_count) = (self.rules_with(&marks), size.cell_count() as u64);
            self.budget.spend(200 * cell_count)?;
            let fill = |budget: &mut Budget| random_solution(&rules, self.random, budget);
            let Some(solution) = attempt(FILL_WORK_PER_CELL * cell_count, self.budget, fill)?
            else {
                self.fills_left -= 1;
                return Ok(false);
            };
            self.solution = solution;
        }
        self.marks.append(&mut marks);
        Ok(true)
    }

    /// Gives each row and column a clue, at its left or its top.
    fn add_outside_clues(&mut self, style: &MarkStyle) {
        let (size, kind) = (self.base.size(), style.sorts[0].0);
        for house in size.houses().take(2 * size.get()) {
            let clue = Rule::new(kind, size.geometry().house_cells(house).iter().copied());
            let numbers = kind.numbers(size.get(), size).into_iter().flatten();
            let mut clues = numbers.map(|number| clue.clone().with_number(number as u16));
            self.marks.extend(clues.find(|clue| self.keeps(clue)));
        }
    }

    fn keeps(&self, mark: &Rule) -> bool {
        let digit = |&cell: &Cell| DigitSet::of(self.solution[self.base.size().index(cell)]);
        let constraints = mark.constraints(self.base);
        constraints.iter().all(|it| it.narrow(&mut Vec::from_iter(it.cells.iter().map(digit))))
    }

    fn rules_with(&self, more: &[Rule]) -> Rules {
        let all = self.base.list().iter().chain(&self.marks).chain(more).cloned();
        Rules::new(self.base.size(), all).expect("each mark has its kind's layout")
    }
}
