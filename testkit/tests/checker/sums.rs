//! Cages, innies, outies and differences.

use super::*;

#[test]
fn a_cage_keeps_only_the_digits_of_its_combinations() {
    let board = board(&killer(9, &[("11 12", 4)]), "", "");
    let cage =
        json!({"role": "cage", "cells": cells("11 12"), "total": 4, "combinations": [[1, 3]]});
    let sound = step("unique-combination", "", "112 124 191 333", json!({"areas": [cage]}));
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/areas/0/total", json!(3)), "no cage");
    rejects(&board, &with(&sound, "/areas/0/total", Value::Null), "no cage");
    rejects(&board, &with(&sound, "/areas/0/cells", cells("11 13")), "no cage");
    rejects(&board, &with(&sound, "/areas/0/cells", cells("11 0A")), "there is no");
    rejects(&board, &with(&sound, "/areas/0/role", json!("counted")), "allows");
    for effect in ["113", "411", "192"] {
        rejects(&board, &with(&sound, "/remove", json!(candidates(effect))), "allows");
    }
    for wrong in [json!([[2, 2]]), json!([[4]]), json!([[1, 2]]), json!([[0, 4]])] {
        rejects(&board, &with(&sound, "/areas/0/combinations", wrong), "no combination");
    }
}

#[test]
fn the_last_cell_of_a_cage_needs_no_notes() {
    let rules = killer(9, &[("11 12", 4)]);
    let last = step("last-in-cage", "123", "", json!({"areas": [area("cage", "11 12", 4)]}));
    accepts(&board(&rules, "111", ""), &last);
    let by_notes = board(&rules, "", "113");
    rejects(&by_notes, &last, "allows");
    accepts(&by_notes, &with(&last, "/technique", json!("cage-combination")));
}

#[test]
fn a_cage_takes_the_digit_that_a_house_has_only_there() {
    let board = board(&killer(4, &[("11 12", 5)]), "", "131 141");
    let evidence = json!({
        "houses": [base("row", 1)],
        "candidates": shown("pattern", "111 121"),
        "areas": [area("cage", "11 12", 5)],
    });
    let sound = step("cage-overlap", "", "112 123", evidence);
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/houses", json!([])), "allows");
    rejects(&board, &with(&sound, "/candidates", shown("pattern", "111")), "allows");
    rejects(&board, &with(&sound, "/houses/0", base("cage", 1)), "need not hold");
}

#[test]
fn cages_and_shown_cells_are_searched_together() {
    // The 5 is 1+4 or 2+3, and the 6 is 1+5 or 2+4, so they use up 1 and 2.
    let board = board(&killer(6, &[("11 12", 5), ("13 14", 6)]), "", "");
    let cages = json!({"areas": [area("cage", "11 12", 5), area("cage", "13 14", 6)]});
    let pair = step("killer-pair", "", "151 152", cages);
    accepts(&board, &pair);
    rejects(&board, &with(&pair, "/areas/1/role", json!("counted")), "allows");

    let board = super::board(&killer(4, &[("11 12", 5)]), "", "142 143");
    let evidence =
        json!({"candidates": shown("pattern", "141 144"), "areas": [area("cage", "11 12", 5)]});
    let conflict = step("conflicting-combination", "", "111 124", evidence);
    accepts(&board, &conflict);
    rejects(&board, &with(&conflict, "/candidates", json!([])), "allows");
}

#[test]
fn an_innie_follows_from_the_counted_cages_and_placed_digits() {
    let board = board(&killer(4, &[("11 12", 3)]), "133", "");
    let evidence = json!({
        "houses": [base("row", 1)],
        "candidates": shown("placed", "133"),
        "areas": [area("innies", "14", 4), area("counted", "11 12", 3)],
    });
    let sound = step("innies", "144", "", evidence);
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/areas/0/total", json!(2)), "does not follow");
    rejects(&board, &with(&sound, "/areas", json!([area("innies", "14", 4)])), "does not follow");
    rejects(&board, &with(&sound, "/candidates", json!([])), "does not follow");
    rejects(&board, &with(&sound, "/houses/0", cover("row", 1)), "does not follow");
    rejects(&board, &with(&sound, "/areas/0", area("innies", "13 14", 7)), "is filled");
    rejects(&board, &with(&sound, "/place", json!(candidates("142"))), "allows");
}

#[test]
fn outies_that_share_no_house_may_repeat_a_digit() {
    // Box 1 has the outies r1c3 and r3c1, which share no house.
    let board = board(&killer(4, &[("11 12 13", 6), ("21 22 31", 8)]), "", "");
    let counted = [area("counted", "11 12 13", 6), area("counted", "21 22 31", 8)];
    let areas = json!([area("outies", "13 31", 4), counted[0], counted[1]]);
    let sound = step("outies", "", "134 314", json!({"houses": [base("box", 1)], "areas": areas}));
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/remove", json!(candidates("132"))), "allows");
    rejects(&board, &with(&sound, "/areas/0/total", json!(3)), "does not follow");
    rejects(&board, &with(&sound, "/areas/2", counted[0].clone()), "does not follow");
}

#[test]
fn a_difference_bounds_both_sides() {
    // Row 1 adds to 10 and the cages to 8, so r1c4 is 2 more than r2c3.
    let board = board(&killer(4, &[("11 12", 3), ("13 23", 5)]), "", "");
    let difference =
        json!({"role": "difference", "cells": cells("14"), "against": cells("23"), "total": 2});
    let areas = json!([difference, area("counted", "11 12", 3), area("counted", "13 23", 5)]);
    let evidence = json!({"houses": [base("row", 1)], "areas": areas});
    let sound = step("innie-outie-difference", "", "141 142 233 234", evidence);
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/areas/0/total", json!(-2)), "does not follow");
    rejects(&board, &with(&sound, "/areas/2", area("counted", "11 12", 3)), "does not follow");
    rejects(&board, &with(&sound, "/remove", json!(candidates("143"))), "allows");
}

#[test]
fn innies_split_a_cage() {
    // The innies are 1 and 2, which leaves 3 and 4 to the rest of their cage.
    let board = board(&killer(4, &[("11 12", 7), ("13 14 23 24", 10)]), "", "");
    let areas = json!([
        area("innies", "13 14", 3),
        area("outies", "23 24", 7),
        area("cage", "13 14 23 24", 10),
        area("counted", "11 12", 7),
    ]);
    let evidence = json!({"houses": [base("row", 1)], "areas": areas});
    let sound = step("cage-splitting", "", "133 231 242", evidence);
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/areas/1/total", json!(6)), "does not follow");
    rejects(&board, &with(&sound, "/remove", json!(candidates("233"))), "allows");
}

#[test]
fn a_long_cage_of_a_large_grid_is_searched_to_the_end() {
    // Only the first cell can be even, and then the total would be even too.
    let cage = "11 12 13 14 15 16 17 18 19";
    let mut board = board(&killer(16, &[(cage, 73)]), "", "");
    for (col, digit) in (2..=9).flat_map(|col| (2..=16).step_by(2).map(move |even| (col, even))) {
        board.remove(1, col, digit);
    }
    let evidence = json!({"areas": [area("cage", cage, 73)]});
    accepts(&board, &step("cage-combination", "", "112 118 11A 11G", evidence.clone()));

    // With all their digits, nine cells that add to 46 are 1 to 8 and 10.
    let board = super::board(&killer(16, &[(cage, 46)]), "", "");
    let sound =
        step("cage-combination", "", "119 19B 1G8", with(&evidence, "/areas/0/total", json!(46)));
    accepts(&board, &sound);
    rejects(&board, &with(&sound, "/remove", json!(candidates("11A"))), "allows");
}
