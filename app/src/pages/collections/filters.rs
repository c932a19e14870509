//! The choices of which puzzles of a collection are shown, and in what order.

use leptos::prelude::*;
use nonet_core::collection::Order;
use nonet_core::logic::Level;
use nonet_messages::t;

use super::state::{CollectionState, StatusFilter};
use crate::ui::{button, select};

pub fn filters(state: CollectionState) -> AnyView {
    let CollectionState { view, which, .. } = state;
    let first = view.get_untracked();
    let kinds = [
        (StatusFilter::All, t!(collection_show_all)),
        (StatusFilter::Unsolved, t!(collection_show_unsolved)),
        (StatusFilter::Solved, t!(collection_show_solved)),
        (StatusFilter::Copies, t!(collection_show_copies)),
    ];
    let levels = [(None, t!(new_game_any_level))]
        .into_iter()
        .chain(Level::ALL.map(|it| (Some(it), it.local_name())));
    let level =
        select(t!(pages_level), levels, first.levels.map(|range| *range.start()), move |level| {
            view.write().levels = level.map(|level| level..=level);
        });
    let orders = [
        ((Order::Place, false), t!(collection_order_place)),
        ((Order::Difficulty, false), t!(collection_order_easiest)),
        ((Order::Difficulty, true), t!(collection_order_hardest)),
        ((Order::Rating, false), t!(collection_order_lowest)),
        ((Order::Rating, true), t!(collection_order_highest)),
        ((Order::Clues, false), t!(collection_order_fewest)),
        ((Order::Clues, true), t!(collection_order_most)),
    ];
    let order =
        select(t!(collection_order), orders, (first.order, first.is_reversed), move |chosen| {
            view.update(|view| (view.order, view.is_reversed) = chosen);
        });
    view! {
        {copies(state)}
        <div class="filters">{select(t!(collection_show), kinds, StatusFilter::All, move |it| which.set(it))} {level} {order}</div>
    }
    .into_any()
}

fn copies(state: CollectionState) -> AnyView {
    let count = Memo::new(move |_| state.copies.read().iter().flatten().count());
    let remove = move || {
        let copies = state.copies.get_untracked();
        state.remove(
            &(0..copies.len()).filter(|&place| copies[place].is_some()).collect::<Vec<_>>(),
        );
    };
    let words = move || t!(collection_copies, count = count.get());
    let has_any = Memo::new(move |_| count.get() > 0);
    let offer = move || view! { <p class="card copies"><span>{words}</span> {button("button", t!(collection_remove_copies), remove)}</p> };
    (move || has_any.get().then(offer)).into_any()
}
