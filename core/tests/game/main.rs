//! A game as a log: each rule of replay, merging, and syncing over a bad network.

mod collections;
mod combinations;
mod following;
mod last_counter;
mod merging;
mod preferences;
mod progress;
mod returning;
mod rules;
mod simulation;
mod syncer;
mod three_devices;

use nonet_core::game::{Action, Actor, Event, Game, GameId, Layer, Moment, Play};
use nonet_core::grid::{Cell, Digit};

const PUZZLE: &str = "4.1....22....3.4";
const SOLUTION: &str = "4213314224311324";

/// One page's copy of a game.
#[derive(Clone)]
struct Device {
    actor: Actor,
    game: Game,
}

fn cell(row: usize, col: usize) -> Cell {
    Cell::numbered(row, col).unwrap()
}

fn digit(value: usize) -> Digit {
    Digit::new(value).unwrap()
}

impl Device {
    fn new(actor: u64) -> Self {
        Self { actor: Actor::new(actor), game: Game::new(GameId::new(1), PUZZLE.parse().unwrap()) }
    }

    fn play(&self) -> Play {
        self.game.replay()
    }

    fn line(&self) -> String {
        self.play().grid().to_string()
    }

    /// Every event takes a second.
    fn act(&mut self, action: Action) -> Event {
        self.game.record(self.actor, Moment { at: 0, played: 1000 }, action)
    }

    /// 0 erases.
    fn enter(&mut self, cell: Cell, value: usize) {
        self.act(Action::edit(self.play().enter(&[cell], Digit::new(value))));
    }

    fn note(&mut self, cell: Cell, value: usize) {
        let play = self.play();
        self.act(Action::edit(play.toggle(&play.tidy, &[cell], Layer::Corner, digit(value))));
    }

    fn notes(&self, cell: Cell) -> Vec<usize> {
        self.play().tidy.square(cell).corner.iter().map(Digit::get).collect()
    }

    fn undo(&mut self) {
        self.act(self.game.undo().unwrap());
    }

    fn redo(&mut self) {
        self.act(self.game.redo().unwrap());
    }

    fn meet(&mut self, other: &mut Self) {
        self.game.log.merge(other.game.log.events().to_vec());
        other.game.log.merge(self.game.log.events().to_vec());
    }
}
