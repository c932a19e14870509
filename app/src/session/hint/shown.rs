//! A hint that has been found, and how much of it the player has asked to see.

use nonet_core::game::Board;
use nonet_core::grid::{Cell, Grid, Puzzle, Symbols};
use nonet_core::hint::{Hint, Knowledge, Lesson, Mistake, MistakeKind};

use crate::board::{Evidence, Paint, Scene, Shade};

/// More mistakes than this are shown on the board, but not named.
const MOST_NAMED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Look,
    Technique,
    Reason,
}

#[derive(Clone, PartialEq)]
pub struct Shown {
    pub hint: Hint,
    pub known: Knowledge,
    pub stage: Stage,
    /// Which step of a run.
    pub step: usize,
    /// Which piece of the step's evidence, or `None` for all of it.
    pub beat: Option<usize>,
}

impl Shown {
    pub fn new(hint: Hint, known: Knowledge) -> Self {
        let has_stages = matches!(hint, Hint::Steps(_) | Hint::Mistakes(_));
        let stage = if has_stages { Stage::Look } else { Stage::Reason };
        Self { hint, known, stage, step: 0, beat: None }
    }

    pub fn lessons(&self) -> &[Lesson] {
        if let Hint::Steps(lessons) = &self.hint { lessons } else { &[] }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        if let Hint::Mistakes(mistakes) = &self.hint { mistakes } else { &[] }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lessons().get(self.step)
    }

    /// What asking for more would show.
    pub fn more(&self) -> Option<&'static str> {
        match (self.stage, &self.hint) {
            (Stage::Look, Hint::Mistakes(_)) => Some("Show where"),
            (Stage::Look, _) => Some("Which technique?"),
            (Stage::Technique, _) => Some("Show why"),
            (Stage::Reason, _) => (self.step + 1 < self.lessons().len()).then_some("Next step"),
        }
    }

    pub fn advance(&mut self) {
        self.beat = None;
        match self.stage {
            Stage::Look if self.lesson().is_some() => self.stage = Stage::Technique,
            Stage::Look | Stage::Technique => self.stage = Stage::Reason,
            Stage::Reason => self.step += usize::from(self.more().is_some()),
        }
    }

    /// Goes round the evidence, by way of the whole picture, and returns the cell arrived at.
    pub fn walk(&mut self, forward: bool) -> Option<Cell> {
        let walk = &self.lesson().filter(|_| self.stage == Stage::Reason)?.walk;
        let beat = Evidence::next_beat(self.beat, walk.len(), forward);
        let cell = beat.map(|beat| walk[beat].cell);
        self.beat = beat;
        cell
    }

    /// Takes in a change of the board, and returns whether the hint still has something to say.
    pub fn follow(&mut self, board: Board, puzzle: &Puzzle) -> bool {
        let before = self.known.grid(puzzle);
        self.known.board = board;
        let after = self.known.grid(puzzle);
        let mut gone = before.size().cells().flat_map(|cell| {
            let (old, new) = (before.candidates(cell), after.candidates(cell));
            ((old | new) - (old & new)).iter().map(move |digit| cell.with(digit))
        });
        let removals = || self.lessons().iter().flat_map(|lesson| &lesson.step.remove);
        let has_more = removals().any(|c| after.is_candidate(c.cell, c.digit))
            || self.lessons().iter().any(|lesson| !lesson.step.place.is_empty());
        has_more && before.values() == after.values() && gone.all(|c| removals().any(|&r| r == c))
    }

    pub fn heading(&self) -> String {
        let name = match (&self.hint, self.lesson()) {
            (Hint::Mistakes(_), _) => return "A mistake".to_owned(),
            (_, None) => return String::new(),
            (_, Some(_)) if self.stage == Stage::Look => "Where to look",
            (_, Some(_)) if self.stage == Stage::Technique => "What to look for",
            (_, Some(lesson)) => lesson.step.technique.name(),
        };
        match self.lessons().len() {
            1 => name.to_owned(),
            steps => format!("{name} ({} of {steps})", self.step + 1),
        }
    }

    pub fn text(&self, symbols: Symbols) -> String {
        match (&self.hint, self.lesson()) {
            (Hint::Mistakes(mistakes), _) => mistakes_text(mistakes, self.stage, symbols),
            (Hint::NoSolution, _) => "This puzzle has no solution, whatever is played.".to_owned(),
            (Hint::Choice(choice), _) => format!(
                "This puzzle has several solutions, so here you must choose. {} in {} is one way on.",
                symbols.show(choice.digit),
                choice.cell
            ),
            (_, None) => "The puzzle is solved. There is nothing left to find.".to_owned(),
            (_, Some(lesson)) => match (self.stage, self.beat) {
                (Stage::Look, _) => lesson.look.text.clone(),
                (Stage::Technique, _) => lesson.technique.clone(),
                (Stage::Reason, None) => lesson.text.clone(),
                (Stage::Reason, Some(beat)) => lesson.walk[beat].text.clone(),
            },
        }
    }

    pub fn draw(&self, puzzle: &Puzzle, scene: &mut Scene) {
        scene.is_numbered = true;
        if let Hint::Choice(choice) = self.hint {
            scene.at(choice.cell).paint(choice.digit, Paint::Place);
        }
        for mistake in self.mistakes().iter().filter(|_| self.stage == Stage::Reason) {
            let (look, digit) = (scene.at(mistake.candidate.cell), mistake.candidate.digit);
            look.shade = Some(Shade::Focus);
            if mistake.kind == MistakeKind::WrongDigit {
                look.is_wrong = true;
            } else {
                look.candidates = look.marks().with(digit);
                look.paint(digit, Paint::Extra);
            }
        }
        match self.lesson() {
            Some(lesson) if self.stage == Stage::Reason => {
                Evidence { lesson, grid: &self.grid(puzzle), beat: self.beat }.draw(scene);
            }
            Some(lesson) => {
                lesson.look.houses.iter().for_each(|&house| scene.shade_house(house, Shade::Base));
                if lesson.needs_candidates {
                    scene.show_candidates(&self.grid(puzzle));
                }
            }
            None => {}
        }
    }

    /// The position that the step in view starts from.
    fn grid(&self, puzzle: &Puzzle) -> Grid {
        let mut grid = self.known.grid(puzzle);
        self.lessons()[..self.step].iter().for_each(|lesson| lesson.step.apply(&mut grid));
        grid
    }
}

fn mistakes_text(mistakes: &[Mistake], stage: Stage, symbols: Symbols) -> String {
    let is_digit = mistakes.first().is_some_and(|first| first.kind == MistakeKind::WrongDigit);
    let name = |m: &Mistake| format!("{} in {}", symbols.show(m.candidate.digit), m.candidate.cell);
    let mut named: Vec<String> = mistakes.iter().take(MOST_NAMED).map(name).collect();
    named.extend((mistakes.len() > MOST_NAMED).then(|| "and more".to_owned()));
    let named = named.join(", ");
    match (stage, is_digit, mistakes.len()) {
        (Stage::Look, true, 1) => "One digit on the board is wrong.".to_owned(),
        (Stage::Look, true, count) => format!("{count} digits on the board are wrong."),
        (Stage::Look, false, 1) => "One cell has lost the candidate that it needs.".to_owned(),
        (Stage::Look, false, count) => {
            format!("{count} cells have lost the candidate that they need.")
        }
        (_, true, 1) => format!("The {named} is wrong: no solution has it."),
        (_, true, _) => format!("These are wrong: {named}."),
        (_, false, 1) => format!("The candidate {named} should not have been ruled out."),
        (_, false, _) => format!("These should not have been ruled out: {named}."),
    }
}
