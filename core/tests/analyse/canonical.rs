//! The canonical form, against trying every disguise.

use std::collections::BTreeSet;

use nonet_core::analyse::canonical;
use nonet_testkit::{facts, plain, stored};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const THREE: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The 1,296 orders of nine lines that keep their bands together.
fn orders() -> Vec<[usize; 9]> {
    let order = |number: usize| {
        let part = |place: usize| THREE[number / 6_usize.pow(place as u32) % 6];
        std::array::from_fn(|line| 3 * part(3)[line / 3] + part(line / 3)[line % 3])
    };
    (0..1296).map(order).collect()
}

/// The cells of a disguise, with its digits named in the order that they appear.
fn disguised<'a>(
    line: &'a str,
    rows: &'a [usize; 9],
    cols: &'a [usize; 9],
    is_turned: bool,
) -> impl Iterator<Item = u8> + 'a {
    let (mut names, mut last) = ([0; 256], b'0');
    names[usize::from(b'.')] = b'.';
    (0..81).map(move |at| {
        let (row, col) = (rows[at / 9], cols[at % 9]);
        let name = &mut names
            [usize::from(line.as_bytes()[if is_turned { 9 * col + row } else { 9 * row + col }])];
        if *name == 0 {
            last += 1;
            *name = last;
        }
        *name
    })
}

fn form(line: &str) -> String {
    canonical(&line.parse().unwrap()).unwrap().to_string()
}

/// Proper puzzles, a full grid, sparse and empty ones, and one whose clues clash.
fn samples() -> Vec<String> {
    let mut lines: Vec<String> = stored::all().into_iter().filter(|it| it.len() == 81).collect();
    let first = lines[0].clone();
    let odd = [
        plain::unique_solution(&first).unwrap(),
        facts::keeping(&first, |at| at % 5 == 0),
        facts::keeping(&first, |at| at < 27),
        ".".repeat(81),
        "5..2.4.96.711697.54287...425.964.28319...5.142...129..8...835.97.25263719..9..4.8"
            .to_owned(),
    ];
    lines.splice(..0, odd);
    lines
}

#[test]
fn it_is_the_least_of_all_disguises() {
    let orders = orders();
    for line in &samples()[..8] {
        let mut least = vec![u8::MAX];
        for (rows, cols) in
            orders.iter().flat_map(|rows| orders.iter().map(move |cols| (rows, cols)))
        {
            for is_turned in [false, true] {
                if disguised(line, rows, cols, is_turned).lt(least.iter().copied()) {
                    least = disguised(line, rows, cols, is_turned).collect();
                }
            }
        }
        assert_eq!(form(line).as_bytes(), least, "{line}");
    }
}

#[test]
fn every_disguise_has_the_same_form_and_other_puzzles_have_others() {
    let (orders, mut random, lines) = (orders(), Pcg32::seed_from_u64(1), samples());
    for line in &lines {
        for round in 0..10 {
            let [rows, cols] = [(); 2].map(|()| &orders[random.next_u32() as usize % orders.len()]);
            let other =
                String::from_utf8(disguised(line, rows, cols, round % 2 == 1).collect()).unwrap();
            assert_eq!(form(&other), form(line), "{other}");
        }
    }
    let forms: BTreeSet<String> = lines.iter().map(|line| form(line)).collect();
    assert_eq!(forms.len(), BTreeSet::from_iter(&lines).len());
}

#[test]
fn another_size_has_none() {
    assert_eq!(canonical(&".321..3..4..21..".parse().unwrap()), None);
}
