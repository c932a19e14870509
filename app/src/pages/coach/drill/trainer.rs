//! The drill in hand: its position, the player's marks, and how it went.

use leptos::prelude::*;
use nonet_core::coach::drill::{self, Answer, Drill, Marked, Record, Setting};
use nonet_core::grid::{Candidate, Digit, Grid, Size};
use nonet_core::hint::Lesson;
use nonet_core::logic::Technique;
use nonet_jobs::{FindDrill, MarkDrill};

use crate::board::{Gesture, Paint, Scene, Shade};
use crate::browser::{self, worker::Task};
use crate::input::Selection;
use crate::pages::coach::reasoning::Reasoning;
use crate::pages::coach::{objection, settled};
use crate::pages::lesson_board::LessonBoard;
use crate::storage::{PreferenceStore, drills};
use crate::ui::{Announcer, use_announcer, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// There is no position yet, or none was found.
    Waiting,
    Trying,
    Solved,
    Shown,
}

#[derive(Clone, Copy)]
pub struct Trainer {
    only: Option<Technique>,
    preferences: PreferenceStore,
    announcer: Announcer,
    pub lesson_board: LessonBoard,
    pub reasoning: Reasoning,
    pub task: Task,
    pub technique: RwSignal<Technique>,
    pub stage: RwSignal<Stage>,
    drill: RwSignal<Option<Drill>>,
    pub grid: Memo<Grid>,
    answer: RwSignal<Answer>,
    pub is_placing: RwSignal<bool>,
    /// The digit whose places are lit.
    pub lit: RwSignal<Option<Digit>>,
    pub remark: RwSignal<String>,
    is_nudged: RwSignal<bool>,
    /// A position counts once: as right, or at the first slip or hint.
    is_counted: StoredValue<bool>,
}

impl Trainer {
    pub fn new(only: Option<Technique>) -> Self {
        let drill: RwSignal<Option<Drill>> = RwSignal::new(None);
        let trainer = Self {
            only,
            preferences: expect_context(),
            announcer: use_announcer(),
            lesson_board: LessonBoard::new(Size::NINE),
            reasoning: Reasoning::new(),
            task: Task::new(),
            technique: RwSignal::new(Technique::FullHouse),
            stage: RwSignal::new(Stage::Waiting),
            drill,
            grid: Memo::new(move |_| {
                drill.read().as_ref().map_or(Grid::empty(Size::NINE), Drill::grid)
            }),
            answer: RwSignal::default(),
            is_placing: RwSignal::new(false),
            lit: RwSignal::new(None),
            remark: RwSignal::default(),
            is_nudged: RwSignal::new(false),
            is_counted: StoredValue::new(false),
        };
        trainer.next();
        trainer
    }

    /// Singles are looked for without candidates.
    pub fn is_of_singles(self) -> bool {
        self.technique.get() <= Technique::NakedSingle
    }

    pub fn record(self) -> Record {
        drills::record(self.preferences, self.technique.get())
    }

    pub fn next(self) {
        let record_of = |technique| drills::record(self.preferences, technique);
        let choose = || drill::choose(&record_of, browser::random() as u32);
        let technique = self.only.unwrap_or_else(choose);
        self.technique.set(technique);
        self.stage.set(Stage::Waiting);
        self.drill.set(None);
        self.reasoning.clear();
        self.answer.set(Answer::default());
        self.lesson_board.selection.write().cells = Default::default();
        self.lit.set(None);
        self.remark.set(String::new());
        self.is_nudged.set(false);
        self.is_counted.set_value(false);
        let (seed, symbols) = (browser::random() as u64, self.lesson_board.symbols());
        self.task.start(FindDrill { technique, seed, symbols }, move |found| {
            match settled(found) {
                Ok(drill) => self.begin(drill),
                Err(cause) => self.tell(cause),
            }
        });
    }

    fn begin(self, drill: Drill) {
        let is_of_singles = self.is_of_singles();
        let task = if is_of_singles {
            "Place the digit."
        } else {
            "Find one, and cross out all that it removes."
        };
        let mixed = drill.setting == Setting::NoSingle;
        let warning = if mixed { " Easier techniques work here too." } else { "" };
        let text = format!("{} {task}{warning}", drill.technique().summary());
        self.announcer.say(format!("Find: {}. {text}", drill.technique().name()));
        self.remark.set(text);
        self.is_placing.set(is_of_singles);
        self.drill.set(Some(drill));
        self.stage.set(Stage::Trying);
    }

    fn is_trying(self) -> bool {
        self.stage.get() == Stage::Trying
    }

    fn tell(self, text: String) {
        self.announcer.say(text.clone());
        self.remark.set(text);
    }

    pub fn set_placing(self, is_placing: bool) {
        self.is_placing.set(is_placing || self.is_of_singles());
    }

    /// A tap on a candidate of the cell that is already selected marks it.
    pub fn gesture(self, gesture: Gesture) {
        let selection = self.lesson_board.selection;
        match gesture {
            Gesture::Press { cell, adds: true, .. } | Gesture::DragOver(cell) => {
                selection.write().set(cell, true);
            }
            Gesture::Press { cell, mark: Some(digit), .. }
                if selection.get().single() == Some(cell) =>
            {
                self.press(digit);
            }
            Gesture::Press { cell, .. } => {
                selection.set(Selection::only(cell));
                self.lit.set(self.grid.read().value(cell).or(self.lit.get()));
            }
            Gesture::Hold(_) => {}
        }
    }

    /// Marks the digit in the selected cells or, if they all have that mark, takes it off.
    /// Where it can mark nothing, it only lights the digit.
    pub fn press(self, digit: Digit) {
        let grid = self.grid.get();
        let is_open = |c: &Candidate| {
            grid.is_candidate(c.cell, digit) || self.is_of_singles() && grid.value(c.cell).is_none()
        };
        let chosen = self.lesson_board.selection.get().cells.iter().map(|cell| cell.with(digit));
        let chosen: Vec<Candidate> = chosen.filter(is_open).collect();
        if chosen.is_empty() || !self.is_trying() {
            return self.lit.update(|lit| *lit = Some(digit).filter(|_| *lit != Some(digit)));
        }
        let (mut answer, is_placing) = (self.answer.get(), self.is_placing.get());
        let marks = if is_placing { &answer.place } else { &answer.remove };
        let is_on = !chosen.iter().all(|c| marks.contains(c));
        answer.remove.retain(|c| !chosen.contains(c));
        answer
            .place
            .retain(|c| !chosen.iter().any(|new| new == c || is_placing && new.cell == c.cell));
        let marks = if is_placing { &mut answer.place } else { &mut answer.remove };
        marks.extend(chosen.iter().filter(|_| is_on));
        self.answer.set(answer);
        let what = [["no longer crossed out", "crossed out"], ["no longer placed", "placed"]];
        let what = what[usize::from(is_placing)][usize::from(is_on)];
        self.announcer.say(format!("{} {what}", self.lesson_board.symbols().show(digit)));
    }

    /// Takes the marks off the selected cells, or off the whole board if those have none.
    pub fn erase(self) {
        let (cells, mut answer) = (self.lesson_board.selection.get().cells, self.answer.write());
        let is_local = answer.place.iter().chain(&answer.remove).any(|c| cells.contains(c.cell));
        answer.place.retain(|c| is_local && !cells.contains(c.cell));
        answer.remove.retain(|c| is_local && !cells.contains(c.cell));
    }

    pub fn help(self) {
        if let Some(drill) = self.drill.get().filter(|_| self.is_trying()) {
            self.count(false);
            self.is_nudged.set(true);
            self.tell(drill.lesson.look.text);
        }
    }

    pub fn give_up(self) {
        if let Some(drill) = self.drill.get().filter(|_| self.is_trying()) {
            self.task.cancel();
            self.end(Stage::Shown, drill.lesson);
        }
    }

    /// Checks the answer or, once that is over, goes to the next position.
    pub fn go_on(self) {
        let Some(drill) = self.drill.get().filter(|_| self.is_trying()) else { return self.next() };
        let (answer, symbols) = (self.answer.get(), self.lesson_board.symbols());
        if answer == Answer::default() {
            return self.tell("Choose a cell and then a digit, to mark it.".to_owned());
        }
        let technique = drill.technique();
        self.task.start(MarkDrill { drill, answer: answer.clone(), symbols }, move |marked| {
            let (slip, text) = match settled(marked) {
                Ok(Marked::Right(lesson)) => return self.end(Stage::Solved, *lesson),
                Ok(Marked::Incomplete(more)) => {
                    let more = words::count(more, "more candidate");
                    return self.tell(format!("Right so far. It rules out {more}."));
                }
                Ok(Marked::Unproved(slip)) => {
                    (slip, format!("is a fair mark, but “{}” does not give it", technique.name()))
                }
                Ok(Marked::Wrong(slip)) if answer.place.contains(&slip) => {
                    (slip, "is wrong".to_owned())
                }
                Ok(Marked::Wrong(slip)) => (slip, "cannot be ruled out".to_owned()),
                Err(cause) => return self.tell(cause),
            };
            self.count(false);
            self.lesson_board.selection.set(Selection::only(slip.cell));
            self.tell(format!("Not yet: {} {text}.", objection::name(slip, symbols)));
        });
    }

    fn end(self, stage: Stage, lesson: Lesson) {
        self.count(stage == Stage::Solved);
        self.stage.set(stage);
        self.remark.set(String::new());
        self.lesson_board.selection.write().cells = Default::default();
        self.reasoning.show(self.grid.get(), vec![lesson]);
        self.reasoning.say(if stage == Stage::Solved { "Right." } else { "" });
    }

    fn count(self, is_right: bool) {
        if !std::mem::replace(&mut *self.is_counted.write_value(), true) {
            drills::add_result(self.preferences, self.technique.get(), is_right);
        }
    }

    pub fn scene(self) -> Scene {
        if let Some(scene) = self.reasoning.scene(self.lesson_board) {
            return scene;
        }
        let (grid, drill, lit) = (self.grid.read(), self.drill.read(), self.lit.get());
        let mut scene = self.lesson_board.scene_of(&grid);
        let Some(drill) = &*drill else { return scene };
        if !self.is_of_singles() {
            scene.show_candidates(&grid);
        }
        for look in &mut scene.looks {
            look.is_read_only = look.value.is_some();
            look.is_same = lit.is_some() && look.value == lit;
            look.lit_mark = lit.filter(|&digit| look.marks().contains(digit));
        }
        for &house in drill.lesson.look.houses.iter().filter(|_| self.is_nudged.get()) {
            scene.shade_house(house, Shade::Base);
        }
        let answer = self.answer.read();
        answer.remove.iter().for_each(|c| scene.at(c.cell).paint(c.digit, Paint::Remove));
        answer.place.iter().for_each(|c| scene.at(c.cell).paint(c.digit, Paint::Place));
        scene
    }
}
