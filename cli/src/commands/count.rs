//! `nonet count`.

use nonet_core::grid::VariantKeys;
use nonet_core::solve::{Count, count_up_to};
use nonet_messages::t;
use serde::Serialize;

use crate::report::{Report, Status, Stop, Style};
use crate::{args, parallel, system};

#[derive(Serialize)]
struct Counted {
    puzzle: String,
    #[serde(flatten)]
    variant: Option<VariantKeys>,
    count: u64,
    count_exact: bool,
}

pub fn count(args: args::Count, style: Style) -> Result<Status, Stop> {
    let (limit, timeout) = (args.limit, args.list.work.timeout);
    let totals = parallel::each_puzzle(args.list, style, 4, move |item| {
        let puzzle = &item.entry.puzzle;
        let found = count_up_to(puzzle, limit, &mut system::budget(timeout));
        let (count, text) = match found {
            Count::Exactly(count) => (count, count.to_string()),
            Count::MoreThan(count) => (count, t!(list_more_than, count)),
            Count::AtLeast(count) => (count, t!(list_at_least, count)),
        };
        let report = match style {
            Style::Json => {
                let (variant, count_exact) =
                    (VariantKeys::of(puzzle), found == Count::Exactly(count));
                Report::json(&Counted { puzzle: puzzle.to_string(), variant, count, count_exact })
            }
            _ => Report::text(text + "\n"),
        };
        let is_cut_short = found == Count::AtLeast(count);
        report.with_problem(is_cut_short.then(|| item.message(t!(list_count_cut_short))), style)
    })?;
    Ok(totals.status)
}
