//! The notations of variants. Each pair of bytes changes one character of a sound puzzle,
//! since a fuzzer would seldom find all 81 cells by itself.

#![no_main]

use nonet_core::format::{self, Format};
use nonet_fuzz::within_bound;

fn seeds() -> [String; 9] {
    // Every field of f-puzzles. With its rules text it must be solved, and without, it is just read.
    let marks = include_str!("marks.json");
    let unproved = marks.replace(r#""ruleset":"R","#, "");
    let numbers = (0..81).map(|cell| format!("{}:", 256 * 15 + cell / 3));
    let entries = (0..27).map(|cage| format!("=15J{0}+{cage}J{0}+{cage}J{0}", cage / 3));
    let labels = (0..81).map(|cell| char::from(b'a' + cell / 27 * 3 + (cell + cell / 9) % 9 / 3));
    let cages = r#"[{"cells":["R1C1","R1C2"],"value":"3"}]"#;
    let row = r#"[{},{},{},{}]"#;
    [
        format!("3x3:d:k:{}", numbers.collect::<String>()),
        format!("SumoCueV1D{}", entries.collect::<String>()),
        "A<<>>K<F<".repeat(9),
        format!("3x3xk:zzzc,b{}a{},{}", "c".repeat(17), "_".repeat(72), "10b20c15a".repeat(9)),
        format!("{}\n{}", ".".repeat(81), labels.collect::<String>()),
        format!(r#"{{"diagonal+":true,"killercage":{cages},"grid":[{row},{row},{row},{row}]}}"#),
        format::read_one(&unproved).unwrap().puzzle.code(),
        marks.to_owned(),
        unproved,
    ]
}

libfuzzer_sys::fuzz_target!(|changes: &[u8]| {
    for seed in seeds() {
        let mut bytes = seed.into_bytes();
        let mut at = 0;
        for change in changes.chunks_exact(2) {
            at = (at + usize::from(change[0])) % bytes.len();
            bytes[at] = change[1];
        }
        for entry in within_bound(&bytes, || format::read(&bytes)).into_iter().flatten().flatten() {
            for written in [Format::Link, Format::Solo].map(|to| format::write(to, &entry)) {
                let Ok(text) = written else { continue };
                assert_eq!(format::read_one(&text).unwrap().puzzle, entry.puzzle);
            }
        }
    }
});
