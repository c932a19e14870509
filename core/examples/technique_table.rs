//! Prints how many cases of HoDoKu's regression library pass, by technique.
//!
//! `cargo run -p nonet-core --example technique_table [CODE...]`. With codes, or their first
//! figures, it runs only those cases and also prints each one that is not matched exactly.

#[path = "../tests/techniques/reglib.rs"]
mod reglib;

use reglib::{Case, Verdict};

fn main() {
    let codes: Vec<String> = std::env::args().skip(1).collect();
    let mut cases = reglib::cases();
    cases.retain(|case| codes.is_empty() || codes.iter().any(|code| case.code.starts_with(code)));
    cases.sort_by(|one, other| one.code.cmp(&other.code));
    let results: Vec<(&Case, Verdict)> = cases.iter().map(|case| (case, case.run())).collect();

    println!("{:<45} cases passed by name exactly", "");
    for group in results.chunk_by(|(one, _), (other, _)| one.name == other.name) {
        let case = group[0].0;
        print_row(&format!("{} {:<30} {}", &case.code[..4], case.name, case.level()), group);
    }
    let negative: Vec<_> = results.iter().copied().filter(|(case, _)| case.is_negative()).collect();
    print_row("Cases that must not fire", &negative);
    print_row("All cases", &results);
    for (case, verdict) in results.iter().filter(|(_, v)| !codes.is_empty() && *v < Verdict::Exact)
    {
        println!("{verdict:?} {}", case.line);
    }
}

fn print_row(label: &str, results: &[(&Case, Verdict)]) {
    let [passed, by_name, exact] = [Verdict::ByFamily, Verdict::ByName, Verdict::Exact]
        .map(|least| results.iter().filter(|(_, verdict)| *verdict >= least).count());
    println!("{label:<45} {:>5} {passed:>6} {by_name:>7} {exact:>7}", results.len());
}
