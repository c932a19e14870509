use super::*;

/// Draws on a 9×9 grid, with words such as `11` for a tap, `11-12-23` for a drag, `=17` for typing,
/// `<` to take back, `>` to go on to a copy, and `.` for Done.
fn drawn(kind: RuleKind, words: &str) -> Rules {
    let (mut rules, mut in_hand) = (Rules::classic(Size::NINE), None::<Sketch>);
    for word in words.split(' ') {
        match (word.split_at(1), &mut in_hand) {
            (("=", typed), Some(sketch)) => {
                typed.bytes().for_each(|numeral| sketch.push(usize::from(numeral - b'0')));
            }
            (("<", _), Some(sketch)) => sketch.take_back(),
            ((">", _), Some(sketch)) => assert!(sketch.go_on_to_copy()),
            ((".", _), _) => in_hand = None,
            _ => match cells(word, '-')[..] {
                [cell] => {
                    if !in_hand.as_mut().is_some_and(|sketch| sketch.tap(cell)) {
                        in_hand = Some(Sketch::tapped(kind, cell, &rules));
                    }
                }
                ref path => {
                    let going_on = in_hand.take().filter(|sketch| sketch.goes_on_from(path[0]));
                    let mut sketch = going_on.unwrap_or(Sketch::begun(kind, path[0], &rules));
                    path.windows(2).for_each(|pair| sketch.drag(pair[0], pair[1]));
                    sketch.end_drag();
                    in_hand = Some(sketch);
                }
            },
        }
        rules = in_hand.as_ref().and_then(Sketch::shown_rules).unwrap_or(rules);
    }
    rules
}

fn cells(text: &str, gap: char) -> Vec<Cell> {
    let cell = |number: usize| Cell::new(number / 10 - 1, number % 10 - 1);
    text.split(gap).map(|word| cell(word.parse().unwrap())).collect()
}

/// Each expected rule is its cells, and perhaps `=` and its number or digits.
#[track_caller]
fn check(kind: RuleKind, words: &str, expected: &[&str]) {
    let rule = |text: &&str| {
        let (places, typed) = text.split_once('=').unwrap_or((text, ""));
        let rule = Rule::new(kind, cells(places, ' ')).with_number(typed.parse().ok());
        rule.with_digits(typed.chars().filter_map(Digit::from_symbol))
    };
    assert_eq!(Ok(drawn(kind, words)), Rules::new(Size::NINE, expected.iter().map(rule)));
}

#[test]
fn a_line_follows_drags_and_taps_and_can_be_backed_out_of() {
    check(RuleKind::Thermo, "11-14-25", &["11 12 13 14 25"]);
    check(RuleKind::Thermo, "11 22 23 55 56", &["11 22 23", "55 56"]);
    check(RuleKind::Thermo, "11-12-13-12-22", &["11 12 22"]);
    check(RuleKind::Thermo, "11 12 13 13", &["11 12"]);
    check(RuleKind::Thermo, "11 12 <", &[]);
    check(RuleKind::Renban, "11-13 14 15", &["11 12 13", "14 15"]);
    check(RuleKind::Whisper, "11-12-22-21-11 =4", &["11 12 22 21 11=4"]);
}

#[test]
fn a_thermometer_branches_and_grows() {
    check(RuleKind::Thermo, "11-14 12-32", &["11 12 13 14", "11 12 22 32"]);
    check(RuleKind::Thermo, "11-13 13-15", &["11 12 13 14 15"]);
    check(RuleKind::Thermo, "11-13 12", &["11 12 13"]);
    check(RuleKind::Thermo, "11-13 13", &["11 12 13"]);
}

#[test]
fn a_pill_has_shafts_from_any_of_its_cells() {
    check(RuleKind::Arrow, "12-11-31 =2", &["11 12 21 31=2"]);
    check(RuleKind::Arrow, "11-15 =2 11-31", &["11 12 13 14 15=2", "11 12 21 31=2"]);
    check(RuleKind::Arrow, "55-57 55 44 33", &["55 56 57", "55 44 33"]);
    check(RuleKind::Arrow, "55-57 56-76", &["55 56 57", "56 66 76"]);
}

#[test]
fn a_cage_is_taken_up_by_a_tap_and_keeps_its_total_when_a_new_one_is_refused() {
    check(RuleKind::Cage, "11 12 =17 13 =4", &["11 12=17", "13=4"]);
    check(RuleKind::Cage, "11-12 =17 . 12 =9", &["11 12=9"]);
    check(RuleKind::Cage, "11-12 =17 . 12 =18", &["11 12=17"]);
    check(RuleKind::Cage, "11-12 =17 . 11 21", &["11 12 21=17"]);
    check(RuleKind::Cage, "11-12 =17 < <", &["11 12"]);
    check(RuleKind::Cage, "11-12 =3 21-22 =7 11 21 =8", &["11 12=3", "21 22=8"]);
    check(RuleKind::Cage, "11-12 =3 22-12 =7", &["11 12=3", "12 22=7"]);
    check(RuleKind::Cage, "11 11", &[]);
}

#[test]
fn a_mark_takes_the_place_of_another_and_a_second_tap_lifts_it() {
    check(RuleKind::Xv, "12 11 =10 11-12 =5 21-31 =10", &["11 12=5", "21 31=10"]);
    check(RuleKind::WhiteDot, "11 22 23 55-58 =3", &["22 23", "55 56=3"]);
    check(RuleKind::Odd, "11-13 . 12 55", &["11", "13", "55"]);
}

#[test]
fn a_tap_or_a_drag_aims_a_quadruple_or_an_outside_clue() {
    check(RuleKind::Quadruple, "99 =122 55-44 =9", &["88 89 98 99=122", "44 45 54 55=9"]);
    check(RuleKind::Quadruple, "11 =123 . 11 <", &["11 12 21 22=12"]);
    check(RuleKind::Sandwich, "93 =0", &["93 83 73 63 53 43 33 23 13=0"]);
    check(RuleKind::XSum, "11 11 =20", &["11 21 31 41 51 61 71 81 91=20"]);
    check(RuleKind::XSum, "55-54 =20", &["59 58 57 56 55 54 53 52 51=20"]);
    check(RuleKind::LittleKiller, "13-22 =15 97", &["13 22 31=15"]);
}

#[test]
fn a_clone_is_an_area_and_then_the_place_of_its_copy() {
    check(RuleKind::Clone, "12-11-21 55", &["11 12 21 55 56 65"]);
    check(RuleKind::Clone, "11 12 > 99 12 98", &["11 12 98 99"]);
}

#[test]
fn what_is_missing_is_told_from_what_is_wrong() {
    let rules = Rules::classic(Size::NINE);
    let mut cage = Sketch::over(RuleKind::Cage, cells("11 12", ' '), &rules);
    cage.push(1);
    assert_eq!(cage.rules(), Err(Lack::Number));
    cage.push(8);
    assert!(matches!(cage.rules(), Err(Lack::Refused(RuleError::CageTotal { total: 18, .. }))));
    let lack = |kind| Sketch::begun(kind, Cell::new(0, 0), &rules).rules().err();
    let kinds = [RuleKind::Sandwich, RuleKind::Quadruple, RuleKind::Region, RuleKind::Arrow];
    assert_eq!(kinds.map(lack), [Lack::Number, Lack::Digits, Lack::Cells, Lack::Cells].map(Some));
    assert_eq!(number_choices(RuleKind::Xv, Size::NINE), Some(vec![5, 10]));
}
