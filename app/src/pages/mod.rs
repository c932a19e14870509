//! What each address shows.

mod coach;
mod collections;
mod daily;
mod devices;
mod embedded;
mod games;
mod home;
mod keeping;
mod late_page;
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
mod tools;
mod watch;
mod workbench;

use leptos::prelude::*;
use nonet_messages::t;
use nonet_routes::Route;

pub use open::{DropTarget, Inbox};
pub use puzzle_link::forget_tab_game_unless_returning;

use self::late_page::late_page;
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
        Route::Game => late_page!(puzzle_link::GameLink),
        Route::Games => late_page!(games::Games),
        Route::Devices => late_page!(devices::Devices),
        Route::Open => late_page!(open::OpenPage),
        Route::Watch => late_page!(watch::Watch),
        Route::Workbench => late_page!(workbench::Workbench),
        Route::Paper => late_page!(workbench::PaperPuzzle),
        Route::Scan => late_page!(scan::ScanPage),
        Route::Link => late_page!(link_device::LinkDevice),
        Route::WhyNot => late_page!(coach::WhyNot),
        Route::Ways => late_page!(coach::OtherWays),
        Route::Review => late_page!(coach::GameReview),
        Route::Learn => late_page!(coach::Learn),
        Route::Drill => late_page!(coach::Drills),
        Route::Daily => late_page!(daily::Daily),
        Route::Stats => late_page!(stats::Stats),
        Route::Print => late_page!(print::Print),
        Route::Tools => late_page!(tools::Tools),
        Route::Collections => late_page!(collections::Collections),
        Route::Embed => late_page!(embedded::Embedded),
    }
}
