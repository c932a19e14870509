//! Going back to a board shows the notes that it showed.

use nonet_core::game::{Action, Cause, Layer, Play};
use nonet_core::grid::Digit;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Device, cell, digit};

fn go_back(me: &mut Device, saved: &Play) {
    let changes = me.play().return_to(&saved.board, &saved.tidy);
    me.act(Action::Edit { changes, cause: Some(Cause::Return) });
}

#[test]
fn a_note_that_was_hidden_is_hidden_again_until_its_digit_goes() {
    let mut me = Device::new(1);
    me.note(cell(1, 4), 2);
    me.note(cell(1, 4), 3);
    me.enter(cell(1, 2), 2);
    let saved = me.play();
    me.act(Action::edit(me.play().erase_notes(&[cell(1, 4)], &Layer::ALL)));

    go_back(&mut me, &saved);
    assert_eq!(me.notes(cell(1, 4)), [3]);
    me.enter(cell(1, 2), 0);
    assert_eq!(me.notes(cell(1, 4)), [2, 3]);
}

#[test]
fn any_earlier_state_comes_back_as_it_was_shown() {
    for seed in 0..200 {
        let (mut me, mut random) = (Device::new(1), Pcg32::seed_from_u64(seed));
        let mut below = |end: usize| random.next_u32() as usize % end;
        let mut saved = Vec::new();
        for _ in 0..30 {
            let (at, value) = (cell(1 + below(2), 1 + below(4)), below(3));
            match below(3) {
                0 => me.enter(at, value),
                _ => me.note(at, value + 1),
            }
            let checkpoint = me.act(Action::Time).id();
            saved.push((checkpoint, me.play()));
        }
        let (checkpoint, then) = &saved[below(saved.len())];
        assert_eq!(me.game.replay_before(*checkpoint).tidy, then.tidy);
        go_back(&mut me, then);
        let now = me.play();
        assert_eq!((&now.board, &now.tidy), (&then.board, &then.tidy), "seed {seed}");
        assert_eq!(now.conflicts, []);
        assert_eq!(now.return_to(&then.board, &then.tidy), []);
    }
}

#[test]
fn a_digit_that_is_written_again_takes_back_no_hint() {
    let mut me = Device::new(1);
    me.note(cell(1, 4), 2);
    me.enter(cell(1, 2), 2);
    let (saved, taught) = (me.play(), vec![cell(2, 1).with(digit(1))]);
    me.act(Action::Taught(taught.clone()));
    me.act(Action::edit(me.play().erase_notes(&[cell(1, 4)], &Layer::ALL)));
    go_back(&mut me, &saved);
    assert_eq!((me.play().taught, me.play().value(cell(1, 2))), (taught, Digit::new(2)));
}
