//! Save files and position links.

use nonet_core::format::{
    self, Fault, Format, SaveWriter, link_path, read_position, read_save, write_save,
};
use nonet_core::game::{Action, Actor, Board, Change, Event, Game, GameId, Moment};
use nonet_core::grid::{Cell, Digit, Size};

use crate::{OTHER, PUZZLE, assert_refused, entries, placed};

fn game(id: u128, line: &str) -> Game {
    let mut game = Game::new(GameId::new(id), line.parse().unwrap());
    let changes = game.replay().enter(&[Cell::new(0, 6)], Digit::new(2));
    game.record(Actor::new(1), Moment { at: 5, played: 61_000 }, Action::edit(changes));
    game
}

#[test]
fn a_save_keeps_every_event_even_of_unknown_kinds() {
    let mut games = [game(1, PUZZLE), game(2, OTHER)];
    let future = r#"{"id":"9-0000000000000002","at":0,"played":0,"action":{"sing":["}"]}}"#;
    games[0].log.merge([future.parse::<Event>().unwrap()]);
    let text = write_save(&games);
    assert!(text.contains(future));
    assert_eq!(read_save(&text), Ok(games.clone().map(Ok).to_vec()));
    let read: Vec<_> = entries(&text).into_iter().flatten().collect();
    assert_eq!(read.iter().flat_map(|entry| entry.game.clone()).collect::<Vec<_>>(), games);
    assert!(placed(&read[0]).starts_with("......2.."));
    assert_eq!(format::write(Format::Save, &read[1]), Ok(write_save(&games[1..])));
}

#[test]
fn a_save_with_extra_keys_is_the_same_whole_or_in_pieces() {
    let games = [game(1, PUZZLE), game(2, OTHER)];
    let extra = [("player", "p1".into()), ("devices", vec![1, 2].into())];
    let text = SaveWriter::whole(&games, &extra);
    assert!(text.ends_with("}\n],\"player\":\"p1\",\"devices\":[1,2]}\n"), "{text}");
    assert_eq!(read_save(&text), Ok(games.clone().map(Ok).to_vec()));
    let [first, second] = [0, 1].map(|index| SaveWriter::game(index, &games[index]));
    assert_eq!(SaveWriter::opening() + &first + &second + &SaveWriter::closing(&extra), text);
}

#[test]
fn a_newer_or_damaged_save_says_so() {
    assert_refused(
        r#"{"format":"nonet-save","version":2,"games":7}"#,
        Fault::Unsupported,
        "version 2",
    );
    let text = write_save(&[game(1, PUZZLE), game(2, OTHER)]);
    assert_refused(&text[..text.len() - 20], Fault::Malformed, "the save file is cut short: copy");
    let games = read_save(&text.replacen("\"puzzle\":\"z", "\"puzzle\":\"zz", 1)).unwrap();
    assert!(
        games[0].as_ref().is_err_and(|error| error.cause.contains("game 1")) && games[1].is_ok()
    );
}

#[test]
fn version_one_of_each_stored_form_stays_readable() {
    let mut board = Board::new(Size::new(4).unwrap());
    board.apply(&Change::Digit { cell: Cell::new(0, 0), digit: Digit::new(4), was: None });
    // Side 00100, digits 1, first cell 1 100, then 20 zeros.
    assert_eq!(read_position("aJwAAAA", board.size()), Ok(board));
    let save = r#"{"format":"nonet-save","version":1,"games":[
        {"id":"00000000000000000000000000000001","puzzle":".321..3..4..21..","events":[]}]}"#;
    assert_eq!(crate::outcomes(save), [".321..3..4..21.."]);
}

#[test]
fn a_position_link_carries_the_board() {
    let play = game(1, PUZZLE).replay();
    let link = format!("https://example.org{}", link_path(&play.puzzle, Some(&play.board)));
    let entry = format::read_one(&link).unwrap();
    assert_eq!((entry.board(), entry.game), (play.board, None));
    assert_refused(&link[..link.len() - 4], Fault::Malformed, "cut short");
    assert_refused(&link.replace("at=a", "at=b"), Fault::Unsupported, "newer");
}
