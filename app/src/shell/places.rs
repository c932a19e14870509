//! The five places of the app, which every page links to.

use std::cell::RefCell;

use leptos::prelude::*;
use nonet_core::game::GameId;
use nonet_messages::t;
use nonet_routes::Route;

use crate::browser;
use crate::navigation::shown_route;
use crate::storage::{GameStore, use_games};
use crate::ui::{Icon, icon};

thread_local! {
    /// The game that this tab last showed, its address, and the date.
    static LAST_GAME: RefCell<Option<(GameId, String, String)>> = const { RefCell::new(None) };
}

/// Play leads back to this game until it is finished. One with no move, which is not saved, gives
/// way to the next day's puzzle.
pub fn note_game_on_screen(id: GameId, address: String) {
    LAST_GAME.set(Some((id, address, browser::today())));
}

/// `shows` changes when the game on screen is finished.
pub fn places(shows: Option<Memo<&'static str>>) -> impl IntoView {
    let (store, here) = (use_games(), shown_route().map(place_of));
    let link = move |(route, symbol, label): (Route, Icon, &'static str)| {
        let address = move || {
            shows.get();
            let game = if route == Route::Home { unfinished_game(store) } else { None };
            game.unwrap_or_else(|| route.path().to_owned())
        };
        view! {
            <a class="tool" href=address aria-current=(here == Some(route)).then_some("true")>
                {icon(symbol)} <span>{label}</span>
            </a>
        }
    };
    let all = [
        (Route::Home, Icon::Grid, t!(shell_place_play)),
        (Route::Daily, Icon::Calendar, t!(shell_place_today)),
        (Route::Learn, Icon::Learn, t!(shell_place_learn)),
        (Route::Games, Icon::Games, t!(games_title)),
        (Route::Tools, Icon::Tools, t!(tools_title)),
    ];
    let links: Vec<AnyView> = all.into_iter().map(|place| link(place).into_any()).collect();
    view! { <nav class="places" aria-label=t!(shell_places)>{links}</nav> }
}

fn unfinished_game(store: GameStore) -> Option<String> {
    let (id, address, date) = LAST_GAME.with_borrow(Clone::clone)?;
    store.card(id).map_or(date == browser::today(), |card| card.is_in_progress()).then_some(address)
}

/// The place that a page belongs to.
fn place_of(route: Route) -> Route {
    use Route::*;
    match route {
        Home | Puzzle | Game | WhyNot | Ways | Watch | Embed => Home,
        Daily => Daily,
        Learn | Drill => Learn,
        Games | Review | Stats | Collections => Games,
        Tools | Open | Workbench | Paper | Scan | Print | Devices | Link => Tools,
    }
}
