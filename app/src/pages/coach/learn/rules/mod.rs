//! How to play, for someone who has never seen a Sudoku: one 4×4 puzzle, a little at a time.

mod pages;

use leptos::prelude::*;
use nonet_core::grid::{Cell, Digit, Grid, House, Size};
use nonet_core::logic::Level;

use self::pages::{PAGES, PUZZLE, Page, SOLUTION, Task};
use crate::board::{Paint, Scene, Shade};
use crate::input::{Command, Selection};
use crate::pages::lesson_board::{LessonBoard, Pressed};
use crate::play::NextPuzzle;
use crate::shell::Shell;
use crate::ui::{Announcer, button, digit_keys, keep_focus, slot_ref, use_announcer};

#[derive(Clone, Copy)]
struct Tutor {
    lesson_board: LessonBoard,
    announcer: Announcer,
    page: RwSignal<usize>,
    /// It only ever holds right digits.
    grid: RwSignal<Grid>,
    /// A digit that was tried, and why it will not do.
    slip: RwSignal<Option<(Cell, Digit, String)>>,
}

fn grid_of(line: &str) -> Grid {
    line.parse().expect("the tutorial's lines are grids")
}

impl Tutor {
    fn page(self) -> &'static Page {
        &PAGES[self.page.get()]
    }

    fn turn(self) {
        self.page.update(|page| *page = (*page + 1).min(PAGES.len() - 1));
        let page = self.page();
        match page.task {
            Task::Fill(cell) => self.lesson_board.selection.set(Selection::only(cell)),
            _ => self.lesson_board.selection.write().cells = Default::default(),
        }
        self.announcer.say(format!("{}. {}", page.heading, page.text));
    }

    fn enter(self, digit: Digit) {
        let (task, grid) = (self.page().task, self.grid.get());
        let chosen =
            self.lesson_board.selection.get().single().filter(|&cell| grid.value(cell).is_none());
        let cell = match (task, chosen) {
            (Task::Read | Task::Leave, _) => return,
            (Task::Fill(cell), _) | (_, Some(cell)) => cell,
            (_, None) => return self.announcer.show("Choose an empty cell first."),
        };
        if let Some(fault) = fault(&grid, cell, digit, task) {
            self.announcer.say(fault.clone());
            return self.slip.set(Some((cell, digit, fault)));
        }
        self.slip.set(None);
        self.grid.write().place(cell, digit);
        if task != Task::Finish || self.grid.read().is_full() {
            self.turn();
        } else {
            self.announcer.say(format!("{digit} is right."));
        }
    }

    fn scene(self) -> Scene {
        let page = self.page();
        let mut grid = if page.task == Task::Read { grid_of(SOLUTION) } else { self.grid.get() };
        let slip = self.slip.read();
        if let Some((cell, digit, _)) = *slip {
            grid.set_value(cell, Some(digit));
        }
        let mut scene = Scene::of(&grid, self.lesson_board.symbols());
        if let Some((kind, index)) = page.house.filter(|_| slip.is_none()) {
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

/// Why the digit will not do, if it will not.
fn fault(grid: &Grid, cell: Cell, digit: Digit, task: Task) -> Option<String> {
    let has_it = |house: &House| {
        grid.size().geometry().house_cells(*house).iter().any(|&c| grid.value(c) == Some(digit))
    };
    if let Some(house) = grid.size().houses_of(cell).into_iter().find(has_it) {
        return Some(format!("That {} already has a {digit}. Try again.", house.kind().name()));
    }
    match task {
        Task::Find(goal, wanted) if (goal, wanted) != (cell, digit) => {
            Some(format!("First find the cell for the {wanted} of the bottom right box."))
        }
        _ => (grid_of(SOLUTION).value(cell) != Some(digit)).then(|| {
            "That breaks no rule yet, but it leads to a dead end. Start where there is only one gap.".to_owned()
        }),
    }
}

pub fn screen() -> AnyView {
    let grid = grid_of(PUZZLE);
    let (size, next) = (grid.size(), NextPuzzle::new());
    let tutor = Tutor {
        lesson_board: LessonBoard::new(size),
        announcer: use_announcer(),
        page: RwSignal::new(0),
        grid: RwSignal::new(grid),
        slip: RwSignal::new(None),
    };
    tutor.lesson_board.listen(move |key| {
        match key {
            Pressed::Digit(digit) => tutor.enter(digit),
            Pressed::Other(Command::Erase(_)) => tutor.slip.set(None),
            Pressed::Other(_) => return false,
        }
        true
    });
    let choose = move |gesture| {
        tutor.slip.set(None);
        tutor.lesson_board.select(gesture);
    };
    let text = move || tutor.slip.get().map_or_else(|| tutor.page().text.to_owned(), |slip| slip.2);
    let task = Memo::new(move |_| tutor.page().task);
    let play = move |size| move || next.like(size, Some(Level::Beginner));
    let actions = move || match task.get() {
        Task::Read => vec![button("button primary", "Next", move || tutor.turn())],
        Task::Leave => vec![
            button("button", "Another small one", play(size)),
            button("button primary", "Play a 9×9", play(Size::NINE)),
        ],
        _ => Vec::new(),
    };
    let on_board = Signal::derive(move || tutor.grid.read().filled().map(|c| c.digit).collect());
    let keys =
        digit_keys(size, on_board, Signal::stored(None), Callback::new(move |d| tutor.enter(d)));
    view! {
        <Shell title="How to play" layout="play coach">
            <div class="status">
                <p class="level">
                    <b>"How to play"</b> " "
                    <small>{move || format!("{} of {}", tutor.page.get() + 1, PAGES.len())}</small>
                </p>
            </div>
            {tutor.lesson_board.board(move || tutor.scene(), choose)}
            <div class="side" on:mousedown=keep_focus>
                <div class="slot" node_ref=slot_ref()>
                    <section class="card hint tutor" aria-label="Lesson">
                        <div class="words" tabindex="0">
                            <h2>{move || tutor.page().heading}</h2>
                            <p>{text}</p>
                            {next.progress()}
                        </div>
                        <div class="actions">{actions}</div>
                    </section>
                </div>
                <div
                    class="keypad keys-4"
                    class:resting=move || matches!(task.get(), Task::Read | Task::Leave)
                    role="group"
                    aria-label="Keypad"
                >
                    {keys}
                </div>
            </div>
        </Shell>
    }
    .into_any()
}
