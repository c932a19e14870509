//! Compiled messages must read as Fluent's own implementation reads their source.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use nonet_messages::compile::{Compiled, Kind, messages};
use nonet_messages::{Value, capitalised, fill};

const SAMPLE: &str = r#"
plain = Nothing to fill in
spaced = {" "}{ $b } before { $a }, { "{" }braces{ "}" } and {"\u00D7"}
lines =
    One { $a }
      and two
changed = { CAPITAL($a) }, { LOWER($a) }
nested = { $kind ->
    [row] { $count ->
        [0] no rows
        [one] one row of { $a }
       *[other] { $count } rows
    }!
    [true] yes
   *[other] { $count } of { $kind }
} and after
"#;

const COUNTS: [u64; 6] = [0, 1, 2, 3, 11, 21];

#[test]
fn every_part_of_the_syntax_reads_as_in_fluent() {
    assert_eq!(compare(SAMPLE), 5);
}

#[test]
fn the_whole_catalogue_reads_as_in_fluent() {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries(Path::new("../locales/en")).flat_map(|folder| entries(&folder));
    let files = files.filter(|file| file.extension().is_some_and(|end| end == "ftl"));
    let compared: usize = files.map(|file| compare(&fs::read_to_string(file).unwrap())).sum();
    assert!(compared > 1_000, "only {compared} messages were found");
}

#[test]
fn what_cannot_be_compiled_is_refused_with_its_cause() {
    for (ftl, cause) in [
        ("a = fine\nb = { $x", "line 2"),
        ("a-b = dash", "a-b: ids and arguments are Rust names"),
        ("a = { $x-y }", "a: ids and arguments are Rust names"),
        ("a = b\n    .c = d", "a: an attribute"),
        ("-a = b", "a: a term"),
        ("a = { b }", "a: expected an argument"),
        ("a = { NUMBER($x) }", "a: this call of NUMBER"),
        ("a = { \"\\u0001\" }", "a: a control character"),
        ("a = { $n ->\n [few] x\n *[other] y\n}", "a: English has no plural form [few]"),
        ("a = { $n ->\n [one] x\n *[others] y\n}", "a: [others] is neither"),
        ("a = { $n ->\n *[other] x\n [one] y\n}", "a: the default variant must be the last"),
    ] {
        let error = messages(ftl).unwrap_err();
        assert!(error.starts_with(cause), "{ftl:?} gave {error:?}");
    }
}

#[test]
fn a_cell_keeps_its_small_letter_at_the_start_of_a_sentence() {
    let texts = ["r1c2 is 5", "row 1", "×", ""].map(capitalised);
    assert_eq!(texts, ["r1c2 is 5", "Row 1", "×", ""]);
}

/// Compares each message of the file on several arguments, and says how many messages it has.
fn compare(ftl: &str) -> usize {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(ftl.to_owned()).unwrap()).unwrap();
    bundle.add_function("CAPITAL", |given, _| first_letter(&given[0], str::to_uppercase)).unwrap();
    bundle.add_function("LOWER", |given, _| first_letter(&given[0], str::to_lowercase)).unwrap();

    // Every key of the file is tried as a text, so that every variant is reached.
    let keys = ftl.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    let texts: BTreeSet<&str> = keys.chain(["Some words", "some words"]).collect();
    let compiled = messages(ftl).unwrap();
    for Compiled { id, template, arguments } in &compiled {
        let pattern = bundle.get_message(id).unwrap().value().unwrap();
        for (text, count) in texts.iter().flat_map(|&text| COUNTS.map(|count| (text, count))) {
            // One argument at a time takes the text or count, and the others differ from it.
            for chosen in 0..arguments.len().max(1) {
                let own = |(index, name): (usize, &String)| match index == chosen {
                    true => (text.to_owned(), count),
                    false => (format!("the {name}"), count + index as u64 % 2),
                };
                let given: Vec<(String, u64)> = arguments.keys().enumerate().map(own).collect();
                let (mut ours, mut theirs) = (Vec::new(), FluentArgs::new());
                for ((name, kind), (text, count)) in arguments.iter().zip(&given) {
                    let (our, their) = match kind {
                        Kind::Text => (Value::Text(text.into()), FluentValue::from(text)),
                        Kind::Count => (Value::Count(count.into()), FluentValue::from(*count)),
                    };
                    ours.push(our);
                    theirs.set(name, their);
                }
                let mut errors = Vec::new();
                let expected = bundle.format_pattern(pattern, Some(&theirs), &mut errors);
                assert_eq!(errors, [], "{id}");
                assert_eq!(fill(template, &ours), expected, "{id} with {given:?}");
            }
        }
    }
    compiled.len()
}

fn first_letter<'a>(value: &FluentValue, change: fn(&str) -> String) -> FluentValue<'a> {
    let text = match value {
        FluentValue::Number(number) => number.as_string().into_owned(),
        FluentValue::String(text) => text.to_string(),
        _ => panic!("an argument is a text or a number"),
    };
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    (change(first) + rest).into()
}
