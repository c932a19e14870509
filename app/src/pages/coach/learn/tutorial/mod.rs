//! How to play, for someone who has never seen a Sudoku: one 4×4 puzzle, a little at a time.

mod pages;

use leptos::prelude::*;
use nonet_core::grid::{Cell, Digit, Grid, House, HouseKind, Rules, Size};
use nonet_core::logic::Level;
use nonet_messages::t;

use self::pages::{PAGES, PUZZLE, Page, SOLUTION, Task};
use crate::board::{Paint, Scene, Shade};
use crate::input::{Command, Selection};
use crate::pages::lesson_board::{LessonBoard, Pressed};
use crate::play::NextPuzzle;
use crate::shell::Shell;
use crate::ui::{Announcer, button, digit_keys, keep_focus, slot_ref, use_announcer, words_ref};

#[derive(Clone, Copy)]
struct TutorialState {
    lesson_board: LessonBoard,
    announcer: Announcer,
    page: RwSignal<usize>,
    /// It only ever holds right digits.
    grid: RwSignal<Grid>,
    /// A wrong digit that was tried, and why it is wrong.
    mistake: RwSignal<Option<(Cell, Digit, String)>>,
}

fn grid_of(line: &str) -> Grid {
    line.parse().expect("the tutorial's lines are grids")
}

impl TutorialState {
    fn page(self) -> &'static Page {
        &PAGES[self.page.get()]
    }

    fn next_page(self) {
        self.page.update(|page| *page = (*page + 1).min(PAGES.len() - 1));
        let page = self.page();
        match page.task {
            Task::Fill(cell) => self.lesson_board.selection.set(Selection::only(cell)),
            _ => self.lesson_board.selection.write().cells = Default::default(),
        }
        self.announcer.say(t!(
            coach_card_spoken,
            heading = page.heading.text(),
            text = page.text.text()
        ));
    }

    fn enter(self, digit: Digit) {
        let (task, grid) = (self.page().task, self.grid.get());
        let chosen =
            self.lesson_board.selection.get().single().filter(|&cell| grid.value(cell).is_none());
        let cell = match (task, chosen) {
            (Task::Read | Task::Leave, _) => return,
            (Task::Fill(cell), _) | (_, Some(cell)) => cell,
            (_, None) => return self.announcer.show(t!(tutorial_choose_cell)),
        };
        if let Some(fault) = fault(&grid, cell, digit, task) {
            self.announcer.say(fault.clone());
            return self.mistake.set(Some((cell, digit, fault)));
        }
        self.mistake.set(None);
        self.grid.write().place(cell, digit);
        if task != Task::Finish || self.grid.read().is_full() {
            self.next_page();
        } else {
            self.announcer.say(t!(tutorial_right, digit));
        }
    }

    fn scene(self) -> Scene {
        let page = self.page();
        let mut grid = if page.task == Task::Read { grid_of(SOLUTION) } else { self.grid.get() };
        let mistake = self.mistake.read();
        if let Some((cell, digit, _)) = *mistake {
            grid.set_value(cell, Some(digit));
        }
        let mut scene = Scene::of(&grid, self.lesson_board.symbols());
        if let Some((kind, index)) = page.house
            && mistake.is_none()
        {
            scene.shade_house(House::new(kind, index), Shade::Base);
        }
        if let Task::Find(goal, digit) = page.task {
            let sees_box =
                |cell| grid.box_cells(goal).iter().any(|&c| grid.size().geometry().sees(c, cell));
            for copy in self.grid.read().filled().filter(|c| c.digit == digit && sees_box(c.cell)) {
                scene.at(copy.cell).paint(digit, Paint::Evidence);
            }
        }
        scene.mark_clashes(&grid);
        scene
    }
}

/// Why the digit is refused, if it is.
fn fault(grid: &Grid, cell: Cell, digit: Digit, task: Task) -> Option<String> {
    if let Some(house) = grid.clashing_house(cell.with(digit)) {
        return Some(match house.kind() {
            HouseKind::Row => t!(tutorial_clash_in_row, digit),
            HouseKind::Column => t!(tutorial_clash_in_column, digit),
            HouseKind::Box => t!(tutorial_clash_in_box, digit),
        });
    }
    match task {
        Task::Find(goal, wanted) if (goal, wanted) != (cell, digit) => {
            Some(t!(tutorial_wrong_goal, digit = wanted))
        }
        _ => (!grid_of(SOLUTION).holds(cell.with(digit))).then(|| t!(tutorial_dead_end).to_owned()),
    }
}

pub fn screen() -> AnyView {
    let grid = grid_of(PUZZLE);
    let (size, next) = (grid.size(), NextPuzzle::new());
    let tutorial = TutorialState {
        lesson_board: LessonBoard::new(size),
        announcer: use_announcer(),
        page: RwSignal::new(0),
        grid: RwSignal::new(grid),
        mistake: RwSignal::new(None),
    };
    tutorial.lesson_board.listen(move |key| {
        match key {
            Pressed::Digit(digit) => tutorial.enter(digit),
            Pressed::Other(Command::Erase(_)) => tutorial.mistake.set(None),
            Pressed::Other(_) => return false,
        }
        true
    });
    let choose = move |gesture| {
        tutorial.mistake.set(None);
        tutorial.lesson_board.select(gesture);
    };
    let text = move || {
        tutorial
            .mistake
            .get()
            .map_or_else(|| tutorial.page().text.text().to_owned(), |mistake| mistake.2)
    };
    let task = Memo::new(move |_| tutorial.page().task);
    let play = move |size| move || next.like(&Rules::classic(size), Some(Level::Beginner));
    let actions = move || match task.get() {
        Task::Read => vec![button("button primary", t!(coach_next), move || tutorial.next_page())],
        Task::Leave => vec![
            button("button", t!(tutorial_play_small), play(size)),
            button("button primary", t!(tutorial_play_classic), play(Size::NINE)),
        ],
        _ => Vec::new(),
    };
    let on_board = Signal::derive(move || tutorial.grid.read().filled().map(|c| c.digit).collect());
    let keys =
        digit_keys(size, on_board, Signal::stored(None), Callback::new(move |d| tutorial.enter(d)));
    view! {
        <Shell title=t!(tutorial_title) layout="play coach">
            <div class="status">
                <p class="level">
                    <b>{t!(tutorial_title)}</b> " "
                    <small>{move || t!(tutorial_progress, page = tutorial.page.get() + 1, pages = PAGES.len())}</small>
                </p>
            </div>
            {tutorial.lesson_board.board(move || tutorial.scene(), choose)}
            <div class="side" class:reading=move || matches!(task.get(), Task::Read | Task::Leave) on:mousedown=keep_focus>
                <div class="slot" node_ref=slot_ref()>
                    <section class="card hint tutor" aria-label=t!(tutorial_lesson)>
                        <div class="words" tabindex="0" node_ref=words_ref()>
                            <h2>{move || tutorial.page().heading.text()}</h2>
                            <p>{text}</p>
                            {next.progress()}
                        </div>
                        <div class="actions">{actions}</div>
                    </section>
                </div>
                <div class="keypad keys-4" role="group" aria-label=t!(play_keypad)>{keys}</div>
            </div>
        </Shell>
    }
    .into_any()
}
