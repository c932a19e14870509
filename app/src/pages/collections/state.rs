//! One collection as the page shows it, and the changes that the player makes to it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::collection::{Collection, Member, View, first_copies};
use nonet_core::game::GameId;
use nonet_messages::t;

use crate::browser;
use crate::storage::collections::{
    CollectionStore, Grades, Played, last_view, played_puzzles, remember_view, solved_count,
    use_collections,
};
use crate::storage::use_games;
use crate::ui::{Announcer, use_announcer};

/// Which puzzles are shown, by what is not a fact of the puzzle itself.
#[derive(Clone, Copy, PartialEq)]
pub enum StatusFilter {
    All,
    Unsolved,
    Solved,
    Copies,
}

#[derive(Clone, Copy)]
pub struct CollectionState {
    pub id: GameId,
    pub store: CollectionStore,
    pub announcer: Announcer,
    pub head: Memo<Collection>,
    pub puzzles: StoredValue<Vec<Member>>,
    pub grades: RwSignal<Grades>,
    pub played: Memo<HashMap<String, Played>>,
    pub solved: Memo<usize>,
    /// For each puzzle that is a copy, the place of the one like it that would be kept.
    pub copies: Memo<Vec<Option<usize>>>,
    pub view: RwSignal<View>,
    pub which: RwSignal<StatusFilter>,
    /// The places of the puzzles on show, in order.
    pub shown: Memo<Vec<usize>>,
    /// The toast's Undo owns this list, so it ends when the toast does.
    removed: StoredValue<Weak<RefCell<Vec<usize>>>, LocalStorage>,
}

impl CollectionState {
    pub fn new(id: GameId, puzzles: Vec<Member>, grades: Grades) -> Option<Self> {
        let (store, games) = (use_collections(), use_games());
        let first = store.head(id)?;
        let head = Memo::new(move |_| store.head(id).unwrap_or_else(|| first.clone()));
        let (puzzles, grades) = (StoredValue::new(puzzles), RwSignal::new(grades));
        let played = Memo::new(move |_| played_puzzles(games));
        let copies = Memo::new(move |_| {
            let (head, grades) = (head.read(), grades.read());
            let kept = grades
                .list
                .iter()
                .enumerate()
                .map(|(place, grade)| grade.filter(|_| head.has(place)));
            let (puzzles, played) = (puzzles.read_value(), played.read());
            let progress =
                |place: usize| played.get(&puzzles[place].code).map(|game| game.is_solved);
            of_most_played(first_copies(&kept.collect::<Vec<_>>()), progress)
        });
        let (view, which) =
            (RwSignal::new(last_view(id).unwrap_or_default()), RwSignal::new(StatusFilter::All));
        Effect::new(move || remember_view(id, &view.read()));
        let shown = Memo::new(move |_| {
            let (head, puzzles, played, copies) =
                (head.read(), puzzles.read_value(), played.read(), copies.read());
            let is_solved =
                |place: usize| played.get(&puzzles[place].code).is_some_and(|it| it.is_solved);
            let (mut places, which) = (view.read().places(&grades.read().list), which.get());
            places.retain(|&place| {
                head.has(place)
                    && match which {
                        StatusFilter::All => true,
                        StatusFilter::Unsolved => !is_solved(place),
                        StatusFilter::Solved => is_solved(place),
                        StatusFilter::Copies => copies[place].is_some(),
                    }
            });
            places
        });
        let solved =
            Memo::new(move |_| solved_count(&head.read(), &puzzles.read_value(), &played.read()));
        let (announcer, removed) = (use_announcer(), StoredValue::new_local(Weak::new()));
        Some(Self {
            id,
            store,
            announcer,
            head,
            puzzles,
            grades,
            played,
            solved,
            copies,
            view,
            which,
            shown,
            removed,
        })
    }

    /// The puzzles on show, each with its number.
    pub fn shown_members(self) -> Vec<(usize, Member)> {
        let puzzles = self.puzzles.read_value();
        self.shown
            .read_untracked()
            .iter()
            .map(|&place| (place + 1, puzzles[place].clone()))
            .collect()
    }

    /// One Undo brings back all that were removed while it was on offer.
    pub fn remove(self, places: &[usize]) {
        let Self { id, store, announcer, .. } = self;
        let set_removed = move |places: &[usize], is_removed: bool| {
            let Some(mut head) = untrack(|| store.head(id)).filter(|head| !head.is_deleted())
            else {
                return announcer.show(t!(collection_not_undone));
            };
            places.iter().for_each(|&place| head.set_removed(place, is_removed));
            save(store, announcer, head);
        };
        set_removed(places, true);
        let removed = self.removed.get_value().upgrade().unwrap_or_default();
        removed.borrow_mut().extend(places);
        self.removed.set_value(Rc::downgrade(&removed));
        let count = removed.borrow().len();
        let text = t!(collection_removed, count);
        announcer.offer(text, t!(games_undo_delete), move || set_removed(&removed.take(), false));
        request_animation_frame(|| browser::focus(".toast button"));
    }
}

/// Makes each puzzle a copy of the one among its like that the player has come furthest in, so that
/// removing the copies takes no solved mark away.
fn of_most_played(
    firsts: Vec<Option<usize>>,
    progress: impl Fn(usize) -> Option<bool>,
) -> Vec<Option<usize>> {
    let mut best: Vec<usize> = (0..firsts.len()).collect();
    for (place, first) in
        firsts.iter().enumerate().filter_map(|(place, first)| Some((place, (*first)?)))
    {
        if progress(place) > progress(best[first]) {
            best[first] = place;
        }
    }
    let original = |(place, first): (usize, Option<usize>)| {
        Some(best[first.unwrap_or(place)]).filter(|&it| it != place)
    };
    firsts.into_iter().enumerate().map(original).collect()
}

/// Stores a changed head, and says so if that fails.
pub fn save(store: CollectionStore, announcer: Announcer, head: Collection) {
    spawn_local(
        async move { store.change(head).await.unwrap_or_else(|cause| announcer.show(cause)) },
    );
}

#[cfg(test)]
mod tests {
    use super::of_most_played;

    #[test]
    fn the_copy_that_was_solved_is_the_one_to_keep() {
        let firsts = vec![None, Some(0), Some(0), None, Some(3)];
        let progress = [Some(false), Some(true), None, None, None];
        assert_eq!(
            of_most_played(firsts, |place| progress[place]),
            [Some(1), None, Some(1), None, Some(3)]
        );
    }
}
