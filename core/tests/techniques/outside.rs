//! HoDoKu's regression library.

use nonet_core::logic::Level;

use crate::reglib::{self, Case, Verdict};

#[test]
#[ignore = "needs ../shared/data"]
fn all_cases_up_to_expert_and_98_percent_of_the_library_pass() {
    let cases = reglib::cases();
    assert_eq!(cases.len(), 773);
    let failed: Vec<&Case> = cases.iter().filter(|case| case.run() == Verdict::Failed).collect();
    for case in &failed {
        let may_fail = case.level() > Level::Expert && !case.is_negative();
        assert!(may_fail, "{} fails on {}", case.name, case.line);
    }
    let codes: Vec<&str> = failed.iter().map(|case| case.code.as_str()).collect();
    assert!(failed.len() * 50 <= cases.len(), "of {} cases, these fail: {codes:?}", cases.len());
}
