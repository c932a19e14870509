//! Events and their replay. Each line is an action, and the lines repeat to make a long 25×25 game.
//! In an action, `@` and a digit stand for the id of the event that many places back.

#![no_main]

use nonet_core::format::write_save;
use nonet_core::game::{Action, Game, GameId, Replay};
use nonet_core::grid::{Puzzle, Size};
use nonet_fuzz::{amplified, replayed_games};

/// A save file of one game, in which the actions come this many times.
fn save_file(actions: &str, repeats: usize) -> String {
    let id = |counter: usize| format!("\"{counter}-0000000000000000\"");
    let event = |(action, counter): (&str, usize)| {
        let mut parts = action.split('@');
        let mut action = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (back, rest) = part.split_at_checked(1).unwrap_or_default();
            action += &(id(counter.saturating_sub(back.parse().unwrap_or(0))) + rest);
        }
        format!("[{},0,0,{action}]", id(counter))
    };
    let lines = std::iter::repeat_n(actions, repeats).flat_map(str::lines);
    let events: Vec<String> = lines.zip(1..).map(event).collect();
    let game = Game::new(GameId::new(1), Puzzle::empty(Size::ALL[Size::ALL.len() - 1]));
    write_save(&[game]).replace("[]", &format!("[{}]", events.join(",")))
}

libfuzzer_sys::fuzz_target!(|actions: &str| {
    let once = save_file(actions, 1);
    let Some(game) = replayed_games(&once).pop() else { return };

    // Following the events one by one leads where reading them all at once does.
    let mut growing = Game::new(game.id, game.puzzle.clone());
    let mut replay = Replay::of(&growing);
    for event in game.log.events() {
        let news = growing.log.merge([event.clone()]);
        replay.follow(&growing, &news);
    }
    assert_eq!(*replay.play(), game.replay());

    if game.log.events().iter().all(|event| *event.action() != Action::Unknown) {
        replayed_games(&save_file(actions, amplified(once.as_bytes()).count()));
    }
});
