//! Regions, diagonals, windows and cages as houses, with leftovers and hidden windows.

use nonet_testkit::rules::{falling_diagonal, rising_diagonal};

use super::*;

/// The regions and their cells are listed out of order, which must not change their numbers.
fn jigsaw() -> Rules {
    let regions = ["33 34 43 44", "24 14 22 23", "11 12 13 21", "31 32 41 42"];
    Rules { regions: Some(regions.map(|cells| indexes(4, cells)).to_vec()), ..Rules::classic(4) }
}

fn windoku() -> Rules {
    let window = |corner: usize| (0..9).map(|at| corner + at / 3 * 9 + at % 3).collect();
    Rules { extra_houses: [50, 10, 14, 46].map(window).to_vec(), ..Rules::classic(9) }
}

#[test]
fn a_jigsaw_has_regions_and_no_boxes() {
    let board = board(&jigsaw(), "", "111 121 211");
    let evidence = json!({"houses": [base("region", 1)], "candidates": shown("pattern", "131")});
    let sound = step("common-peer", "", "431", evidence);
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/houses/0", base("region", 2)), "allows");
    for name in ["box", "windoku", "falling-diagonal", "cage"] {
        rejects(&board, &with(&sound, "/houses/0", base(name, 1)), "there is no");
    }
}

#[test]
fn a_common_peer_sees_all_places_on_a_diagonal() {
    let rules = Rules { extra_houses: vec![falling_diagonal(4)], ..Rules::classic(4) };
    let evidence =
        json!({"houses": [base("falling-diagonal", 1)], "candidates": shown("pattern", "111 441")});
    let sound = step("common-peer", "", "141 411", evidence);
    let board = board(&rules, "", "221 331");
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/remove", json!(candidates("131"))), "allows");
    rejects(&board, &with(&sound, "/houses/0", base("rising-diagonal", 1)), "there is no");
}

#[test]
fn diagonals_are_not_counted_among_the_windows() {
    let mut rules: Rules = windoku();
    rules.extra_houses.push(rising_diagonal(9));
    let board = board(&rules, "", "361 371 381 461 471 481");
    let evidence =
        json!({"houses": [base("windoku", 2)], "candidates": shown("pattern", "261 271 281")});
    let sound = step("pointing", "", "211", evidence);
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/houses/0", base("windoku", 1)), "allows");
    rejects(&board, &with(&sound, "/houses/0", base("windoku", 5)), "there is no");
}

#[test]
fn a_cage_is_a_cover_and_never_a_base() {
    let board = board(&killer(4, &[("12 13 23 24", 10)]), "", "111 141");
    let evidence = json!({
        "houses": [base("row", 1), cover("cage", 1)],
        "candidates": shown("pattern", "121 131"),
    });
    let sound = step("claiming", "", "231 241", evidence);
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/houses/1", base("cage", 1)), "need not hold");
    rejects(&board, &with(&sound, "/houses/1", cover("cage", 2)), "there is no");
}

#[test]
fn uniqueness_is_refused_under_rules() {
    let pattern = shown("pattern", "111 112 121 122 411 412 421 422");
    let rectangle = step("unique-rectangle-1", "", "421 422", json!({"candidates": pattern}));
    let line: String = ".".repeat(16);
    let mut boards = [Board::new(&line, true), Board::under(&killer(4, &[("11 12", 3)]), &line)];
    for board in &mut boards {
        numbers("113 114 123 124 413 414").for_each(|n| board.remove(n[0], n[1], n[2]));
    }
    accepts(&boards[0], &rectangle);
    rejects(&boards[1], &rectangle, "one solution");
}

#[test]
fn leftovers_hold_the_same_digits() {
    let leftovers = json!({"role": "leftovers", "cells": cells("14"), "against": cells("21")});
    let evidence = json!({"houses": [base("row", 1), cover("region", 1)], "areas": [leftovers]});
    accepts(&board(&jigsaw(), "143", ""), &step("leftovers", "213", "", evidence.clone()));

    let board = board(&jigsaw(), "", "212");
    let sound = step("leftovers", "", "142", evidence);
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/remove", json!(candidates("143"))), "allows");
    rejects(&board, &with(&sound, "/areas/0/cells", cells("13")), "not what the bases");
    rejects(&board, &with(&sound, "/houses/1", cover("region", 2)), "not what the bases");
    rejects(&board, &with(&sound, "/houses", json!([base("row", 1)])), "as many");

    let caged = Rules { regions: jigsaw().regions, ..killer(4, &[("11 12 13 21", 10)]) };
    let by_cage = with(&sound, "/houses/1", cover("cage", 1));
    rejects(&super::board(&caged, "", "212"), &by_cage, "need not hold");
}

#[test]
fn a_hidden_window_is_a_house() {
    let window = json!({"role": "hidden-window", "cells": cells("11 15 19 51 55 59 91 95 99")});
    let evidence = json!({"areas": [window]});
    let sound = step("hidden-window", "", "557 997", evidence.clone());
    let placed = board(&windoku(), "117", "");
    accepts(&placed, &sound);
    rejects(&placed, &with(&sound, "/remove", json!(candidates("556"))), "allows");
    rejects(&placed, &with(&sound, "/areas/0/cells/1/col", json!(4)), "hidden window");
    rejects(&board(&Rules::classic(9), "117", ""), &sound, "hidden window");

    let two_places = board(&windoku(), "", "157 197 517 557 597 917 957");
    rejects(&two_places, &step("hidden-window", "117", "", evidence.clone()), "allows");
    let one_place = board(&windoku(), "", "157 197 517 557 597 917 957 997");
    accepts(&one_place, &step("hidden-window", "117", "", evidence.clone()));
    let one_row = board(&windoku(), "", "517 557 597 917 957 997");
    accepts(&one_row, &step("hidden-window", "", "127", evidence));
}
