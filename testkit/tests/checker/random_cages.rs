//! The search for a filling prunes and remembers. It must agree with trying every filling.

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::*;

const SIDE: usize = 6;
/// Two cages that share rows and a box, and have cells that do not see each other.
const CAGES: [&str; 2] = ["11 12 21", "13 14 24"];

#[test]
fn a_removal_is_accepted_just_when_no_filling_has_the_digit() {
    let mut random = Pcg32::new(6, 6);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let names: Vec<&str> = CAGES.iter().flat_map(|cage| cage.split(' ')).collect();
    let (mut accepted, mut rejected): (usize, usize) = (0, 0);
    for _ in 0..100 {
        let totals: [usize; 2] = [6 + below(10), 6 + below(10)];
        let rules: Rules = killer(SIDE, &[(CAGES[0], totals[0]), (CAGES[1], totals[1])]);
        let notes: Vec<Vec<usize>> =
            names.iter().map(|_| (1..=SIDE).filter(|_| below(4) > 0).collect()).collect();
        let mut board: Board = board(&rules, "", "");
        for (cell, kept) in numbers(&names.join(" ")).zip(&notes) {
            let gone = (1..=SIDE).filter(|digit| !kept.contains(digit));
            gone.for_each(|digit| board.remove(cell[0], cell[1], digit));
        }
        let fillings: Vec<Vec<usize>> = fillings(&rules, &notes);
        let areas = [0, 1].map(|cage| area("cage", CAGES[cage], totals[cage] as i32));
        for (at, name) in names.iter().enumerate() {
            for &digit in &notes[at] {
                let step =
                    step("killer-pair", "", &format!("{name}{digit}"), json!({"areas": areas}));
                let follows: bool = fillings.iter().all(|filling| filling[at] != digit);
                assert_eq!(checker::check(&board, &step).is_ok(), follows, "{notes:?} {step}");
                *(if follows { &mut accepted } else { &mut rejected }) += 1;
            }
        }
    }
    assert!(accepted > 300 && rejected > 300, "{accepted} accepted, {rejected} rejected");
}

/// Every way to fill the cages' cells from their notes, in the order of [`CAGES`].
fn fillings(rules: &Rules, notes: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let cells: Vec<usize> = indexes(SIDE, &CAGES.join(" "));
    let mut groups: Vec<Vec<usize>> = rules.houses();
    groups.extend(rules.cages.iter().map(|cage| cage.cells.clone()));
    let mut fillings: Vec<Vec<usize>> = vec![Vec::new()];
    for (cell, digits) in cells.iter().zip(notes) {
        let sees = |other: &usize| groups.iter().any(|g| g.contains(cell) && g.contains(other));
        let mut longer: Vec<Vec<usize>> = Vec::new();
        for filling in &fillings {
            for &digit in digits {
                if !filling.iter().zip(&cells).any(|(&used, other)| used == digit && sees(other)) {
                    longer.push([filling.as_slice(), &[digit]].concat());
                }
            }
        }
        fillings = longer;
    }
    fillings.retain(|filling| {
        filling
            .chunks(3)
            .zip(&rules.cages)
            .all(|(digits, cage)| cage.total == Some(digits.iter().sum()))
    });
    fillings
}
