//! Puzzles with rules, through every command that prints and ends.

use serde_json::{Value, json};

use crate::SMALL;
use crate::piped::nonet;

/// A Solo id. The diagonals leave one of the two solutions that its givens have.
const DIAGONAL: &str = "2x2x:1_2_3_4_3_4_1_2_4g";
const GIVENS: &str = "123434124.......";
const SOLUTION: &str = "1234341243212143";

fn code() -> String {
    nonet("convert --to link", DIAGONAL).stdout.trim().trim_start_matches("/p/").to_owned()
}

#[test]
fn every_object_has_the_code_and_the_rules_and_is_read_back() {
    let code = code();
    for command in
        ["solve", "solve --logic-only", "steps", "steps --all", "rate", "analyse", "convert"]
    {
        let run = nonet(&format!("{command} --json"), &format!("{DIAGONAL}\n{SMALL}\n"));
        let [variant, classic] = &run.objects()[..] else { panic!("{}", run.stdout) };
        let keys = ["puzzle", "code", "rules", "rating"].map(|key| variant[key].clone());
        assert_eq!(
            keys,
            [json!(GIVENS), json!(code), json!(["diagonal"]), Value::Null],
            "{command}"
        );
        assert_eq!((classic.get("code"), classic.get("rules"), run.status), (None, None, 0));
        assert_eq!(nonet("solve", &variant.to_string()).stdout, format!("{SOLUTION}\n"));
    }
}

#[test]
fn plain_output_names_the_rules_and_says_why_there_is_no_rating() {
    assert_eq!(nonet(&format!("solve {}", code()), "").stdout, format!("{SOLUTION}\n"));
    assert!(nonet("steps", DIAGONAL).stdout.starts_with("Diagonal: A marked diagonal"));
    for command in ["rate", "analyse"] {
        let text = nonet(command, DIAGONAL).stdout;
        for words in [&code(), "Diagonal", "only for classic puzzles"] {
            assert!(text.contains(words), "{text}");
        }
    }
}

#[test]
fn a_format_holds_the_rules_or_refuses_the_puzzle() {
    for format in ["fpuzzles", "sudokupad", "link", "save", "solo"] {
        let written = nonet(&format!("convert --to {format}"), DIAGONAL).stdout;
        assert_eq!(nonet("convert --json", &written).objects()[0]["code"], code(), "{format}");
    }
    for args in ["convert", "convert --to line", "convert --to line --json", "convert --to sdk"] {
        let run = nonet(args, DIAGONAL);
        assert!(run.status == 2 && run.stderr.contains("fpuzzles"), "{}", run.stderr);
        assert!(!run.stdout.contains(GIVENS));
    }
}

#[test]
fn a_new_puzzle_with_rules_is_piped_as_its_code() {
    let made = nonet("generate --size 6 --rules killer,diagonal --seed 1", "");
    assert!(made.stdout.starts_with('y'), "{}", made.stderr);
    let solved = &nonet("solve --json", &made.stdout).objects()[0];
    assert_eq!(
        (&solved["status"], &solved["rules"]),
        (&json!("solved"), &json!(["diagonal", "killer"]))
    );
}

#[test]
fn an_unknown_rule_is_refused_with_the_known_ones() {
    let run = nonet("generate --rules killer,chess", "");
    assert!(run.status == 2 && run.stderr.contains("diagonal, jigsaw, killer, kropki"));
}

#[test]
fn a_rule_that_is_only_played_is_refused_as_such() {
    let run = nonet("generate --rules thermo,palindrome", "");
    assert!(
        run.status == 2 && run.stderr.contains("plays palindrome puzzles, but does not make them")
    );
}
