//! What `nonet_core::game` made public in 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use nonet_core::game::sync::{Merged, Reply, Upload};
use nonet_core::game::{
    Action, Actor, Board, Cause, Change, Checkpoint, Colour, Colours, Conflict, Digest, Event,
    EventId, Finish, Game, GameId, IdError, Layer, Log, Moment, Play, Preferences, Replay, Square,
};
use nonet_core::grid::{Candidate, Cell, Digit, DigitSet, Grid, Puzzle, Size};
use serde_json::Value;

use crate::{Json, Plain};

open_enum! { Action:
    Edit { changes: Vec<Change>, cause: Option<Cause> }, Undo(Vec<EventId>), Redo(Vec<EventId>),
    Time, Hint, Taught(Vec<Candidate>), NotesComplete(bool), Check,
    Checkpoint { name: String, board: Board }, DropCheckpoint(EventId), Finish(Finish),
    Delete { seen: Vec<EventId> }, Restore, Unknown
}
implements! { Action: Json + Plain + Clone }
functions! { Action: edit(changes: Vec<Change>) -> Action; }

implements! { Actor:
    Json + Send + Sync + Copy + Debug + Ord + Hash + Display + FromStr<Err = IdError> +
    TryFrom<String, Error = IdError>
}
implements! { String: From<Actor> }
functions! { Actor: new(random: u64) -> Actor as const; }

implements! { Board: Json + Plain + Clone }
functions! { Board:
    new(size: Size) -> Board;
    size(it: &Board) -> Size;
    square(it: &Board, cell: Cell) -> &Square;
    is_blank(it: &Board) -> bool;
    apply(it: &mut Board, change: &Change);
    changes_to(it: &Board, target: &Board) -> Vec<Change>;
    grid(it: &Board, puzzle: &Puzzle) -> Grid;
}

open_enum! { Cause: Hint, Reveal, Fill, Return, Import }
implements! { Cause: Json + Plain + Copy }

exhaustive_enum! { Change:
    Digit { cell: Cell, digit: Option<Digit>, was: Option<Digit> },
    Notes { cell: Cell, layer: Layer, digits: DigitSet, on: bool },
    Colour { cell: Cell, colour: Colour, on: bool },
    Tint { cell: Cell, digit: Digit, colour: Option<Colour> }
}
implements! { Change: Json + Plain + Copy }
functions! { Change: cell(it: &Change) -> Cell; }

exhaustive_struct! { Checkpoint: id: EventId, name: String, board: Board }
implements! { Checkpoint: Plain + Clone }

implements! { Colour:
    Json + Send + Sync + Copy + Debug + Ord + Hash + TryFrom<usize, Error = String>
}
const _: usize = Colour::COUNT;
implements! { usize: From<Colour> }
functions! { Colour:
    new(number: usize) -> Option<Colour>;
    all() -> impl Iterator<Item = Colour> + Clone;
    get(it: Colour) -> usize;
}

implements! { Colours: Plain + Copy + Default }
functions! { Colours:
    contains(it: Colours, colour: Colour) -> bool;
    set(it: &mut Colours, colour: Colour, on: bool);
    is_empty(it: Colours) -> bool;
    iter(it: Colours) -> impl Iterator<Item = Colour> + Clone;
}

exhaustive_struct! { Conflict: edit: EventId, cell: Cell, lost: Digit, kept: Option<Digit> }
implements! { Conflict: Plain + Copy }

implements! { Digest:
    Json + Plain + Copy + Default + Hash + Display + FromStr<Err = IdError> +
    TryFrom<String, Error = IdError>
}
implements! { String: From<Digest> }
functions! { Digest: with(it: Digest, id: EventId) -> Digest; }

implements! { Event: Json + Plain + Clone + FromStr<Err = serde_json::Error> }
functions! { Event:
    id(it: &Event) -> EventId;
    moment(it: &Event) -> Moment;
    action(it: &Event) -> &Action;
    json(it: &Event) -> &str;
}

exhaustive_struct! { EventId: counter: u32, actor: Actor }
implements! { EventId:
    Json + Send + Sync + Copy + Debug + Ord + Hash + Display + FromStr<Err = IdError> +
    TryFrom<String, Error = IdError>
}
implements! { String: From<EventId> }

exhaustive_struct! { Finish: board: String, time: u64, date: String }
implements! { Finish: Json + Plain + Clone }

exhaustive_struct! { Game: id: GameId, puzzle: Puzzle, log: Log }
implements! { Game: Json + Plain + Clone }
functions! { Game:
    cells_touched(it: &Game, action: &Action) -> Vec<Cell>;
    mistakes(it: &Game, solution: &Grid) -> usize;
    new(id: GameId, puzzle: Puzzle) -> Game;
    record(it: &mut Game, actor: Actor, moment: Moment, action: Action) -> Event;
    replay(it: &Game) -> Play;
    undo(it: &Game) -> Option<Action>;
    redo(it: &Game) -> Option<Action>;
    delete(it: &Game) -> Action;
}

implements! { GameId:
    Json + Send + Sync + Copy + Debug + Ord + Hash + Display + FromStr<Err = IdError> +
    TryFrom<String, Error = IdError>
}
implements! { String: From<GameId> }
functions! { GameId: new(random: u128) -> GameId as const; }

implements! { IdError: Send + Sync + Clone + Eq + Error }

exhaustive_enum! { Layer: Corner, Centre, Struck }
implements! { Layer: Json + Plain + Copy }
const _: [Layer; 3] = Layer::ALL;

implements! { Log: Json + Plain + Clone + Default + From<Vec<Event>> + FromIterator<Event> }
functions! { Log:
    events(it: &Log) -> &[Event];
    len(it: &Log) -> usize;
    is_empty(it: &Log) -> bool;
    contains(it: &Log, id: EventId) -> bool;
    merge(it: &mut Log, events: impl IntoIterator<Item = Event>) -> Vec<Event>;
    digest(it: &Log) -> Digest;
}

exhaustive_struct! { Moment: at: u64, played: u32 }
implements! { Moment: Plain + Copy + Default }

open_struct! { Play:
    puzzle: Puzzle, board: Board, tidy: Board, time: u64, last_played: u64, finish: Option<Finish>,
    hints: usize, checks: usize, reveals: usize, taught: Vec<Candidate>,
    notes_complete: Option<bool>, checkpoints: Vec<Checkpoint>, conflicts: Vec<Conflict>,
    can_undo: bool, can_redo: bool, is_deleted: bool, needs_update: bool
}
implements! { Play: Plain + Clone }
functions! { Play:
    enter(it: &Play, cells: &[Cell], digit: Option<Digit>) -> Vec<Change>;
    toggle(it: &Play, shown: &Board, cells: &[Cell], layer: Layer, digit: Digit) -> Vec<Change>;
    paint(it: &Play, cells: &[Cell], colour: Colour) -> Vec<Change>;
    tint(it: &Play, candidate: Candidate, colour: Colour) -> Vec<Change>;
    erase(it: &Play, cells: &[Cell]) -> Vec<Change>;
    erase_notes(it: &Play, cells: &[Cell], layers: &[Layer]) -> Vec<Change>;
    erase_colours(it: &Play, cells: &[Cell]) -> Vec<Change>;
    fill_notes(it: &Play, shown: &Board, layer: Layer) -> Vec<Change>;
    reveal(it: &Play, cells: &[Cell], solution: &Grid) -> Vec<Change>;
    restart(it: &Play) -> Vec<Change>;
    value(it: &Play, cell: Cell) -> Option<Digit>;
    grid(it: &Play) -> Grid;
    finishing(it: &Play, time: u64, date: &str) -> Option<Action>;
}

implements! { Preferences: Json + Plain + Clone + Default }
functions! { Preferences:
    set(it: &mut Preferences, name: &str, value: Value, actor: Actor);
    merge(it: &mut Preferences, other: &Preferences) -> bool;
    values(it: &Preferences) -> impl Iterator<Item = (&str, &Value)>;
    is_empty(it: &Preferences) -> bool;
}

implements! { Replay: Send + Sync + Clone + Debug }
functions! { Replay:
    of(game: &Game) -> Replay;
    play(it: &Replay) -> &Play;
    follow(it: &mut Replay, game: &Game, news: &[Event]);
    undo(it: &mut Replay, game: &Game) -> Option<Action>;
    redo(it: &Replay, game: &Game) -> Option<Action>;
}

exhaustive_struct! { Square:
    digit: Option<Digit>, corner: DigitSet, centre: DigitSet, struck: DigitSet, colours: Colours,
    tints: [Option<Colour>; 25]
}
implements! { Square: Plain + Copy + Default }
functions! { Square:
    layer(it: &Square, layer: Layer) -> DigitSet;
    notes(it: &Square) -> DigitSet;
}

exhaustive_struct! { Merged: received: Vec<Event>, to_send: Vec<Event> }
implements! { Merged: Plain + Clone + Default }

exhaustive_struct! { Reply: digest: Digest, events: Option<Log> }
implements! { Reply: Json + Plain + Clone }
functions! { Reply:
    to(uploaded: Digest, log: &Log) -> Reply;
    merge_into(it: Reply, log: &mut Log) -> Merged;
}

exhaustive_struct! { Upload: puzzle: Puzzle, events: Vec<Event>, digest: Digest }
implements! { Upload: Json + Plain + Clone }
functions! { Upload: of(game: &Game, events: Vec<Event>) -> Upload; }
