//! What each address shows.

mod coach;
mod collections;
mod daily;
mod devices;
mod embedded;
mod games;
mod home;
mod keeping;
mod lesson_board;
mod link_device;
mod links;
mod open;
mod position_link;
mod print;
mod puzzle_link;
mod recipe;
mod save_files;
mod scan;
mod stats;
mod tab_game;
mod tools;
mod unloaded;
mod watch;
mod workbench;

use leptos::prelude::*;
use nonet_messages::t;
use nonet_routes::Route;

pub use open::{DropTarget, Inbox};
pub use tab_game::forget_tab_game_unless_returning;

use crate::browser::late;
use crate::shell::Problem;

/// Every page but the play screen loads late.
pub fn draw(route: Option<Route>) -> AnyView {
    let Some(route) = route else {
        return view! { <Problem title=t!(pages_unknown_title) cause=t!(pages_unknown_cause) /> }
            .into_any();
    };
    match route {
        Route::Home => home::Home().into_any(),
        Route::Puzzle => puzzle_link::PuzzleLink().into_any(),
        _ => late::view(late::function!(fn(Route) -> AnyView, draw_late), route, unloaded::page),
    }
}

fn draw_late(route: Route) -> AnyView {
    match route {
        Route::Home | Route::Puzzle => draw(Some(route)),
        Route::Game => puzzle_link::GameLink().into_any(),
        Route::Games => games::Games().into_any(),
        Route::Devices => devices::Devices().into_any(),
        Route::Open => open::OpenPage().into_any(),
        Route::Watch => watch::Watch().into_any(),
        Route::Workbench => workbench::Workbench().into_any(),
        Route::Paper => workbench::PaperPuzzle().into_any(),
        Route::Scan => scan::ScanPage().into_any(),
        Route::Link => link_device::LinkDevice().into_any(),
        Route::WhyNot => coach::WhyNot().into_any(),
        Route::Ways => coach::OtherWays().into_any(),
        Route::Review => coach::GameReview().into_any(),
        Route::Learn => coach::Learn().into_any(),
        Route::Drill => coach::Drills().into_any(),
        Route::Daily => daily::Daily().into_any(),
        Route::Stats => stats::Stats().into_any(),
        Route::Print => print::Print().into_any(),
        Route::Tools => tools::Tools().into_any(),
        Route::Collections => collections::Collections().into_any(),
        Route::Embed => embedded::Embedded().into_any(),
    }
}
