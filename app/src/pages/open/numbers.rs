//! Large numbers as the page shows them.

use nonet_messages::t;

/// `50,000`.
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => t!(
            open_thousands,
            thousands = grouped(number / 1000),
            rest = format!("{:03}", number % 1000)
        ),
    }
}
