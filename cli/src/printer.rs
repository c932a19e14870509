//! Prints reports, counts them, and shows the progress.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use nonet_messages::t;

use crate::report::{Report, Status, print_error};

/// Work that ends sooner than this shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

/// How a list went.
#[derive(Default)]
pub struct Totals {
    pub done: usize,
    pub failed: usize,
    pub time: Duration,
    pub status: Status,
}

/// Standard output and standard error, with a progress bar if the latter is a terminal.
pub struct Printer {
    output: BufWriter<Stdout>,
    is_on_screen: bool,
    bar: Option<ProgressBar>,
    total: Option<u64>,
    start: Instant,
    totals: Totals,
}

impl Printer {
    pub fn new() -> Self {
        let output = BufWriter::with_capacity(64 << 10, io::stdout());
        let is_on_screen = io::stdout().is_terminal();
        Self {
            output,
            is_on_screen,
            bar: None,
            total: None,
            start: Instant::now(),
            totals: Totals::default(),
        }
    }

    /// Sets the expected length of the list, for the progress bar.
    pub fn set_total(&mut self, total: Option<u64>) {
        if let (Some(bar), true) = (&self.bar, total.is_some() != self.total.is_some()) {
            bar.set_style(bar_style(total));
        }
        self.total = total;
    }

    pub fn print(&mut self, report: Report) -> io::Result<()> {
        self.totals.status = self.totals.status.max(report.status);
        self.totals.done += usize::from(report.status == Status::Done);
        self.totals.failed += usize::from(report.status != Status::Done);
        let is_shown_now = report.message.is_some() || self.is_on_screen;
        let output = &mut self.output;
        let mut write = || {
            output.write_all(report.text.as_bytes())?;
            if is_shown_now {
                output.flush()?;
            }
            report.message.iter().for_each(|message| print_error(message));
            Ok(())
        };
        let written = match &self.bar {
            Some(bar) if is_shown_now => bar.suspend(write),
            _ => write(),
        };
        if (self.totals.done + self.totals.failed) % 64 == 1 {
            self.show_progress();
        }
        written
    }

    /// Takes the progress bar away.
    pub fn finish(&mut self) -> io::Result<Totals> {
        self.bar = None;
        self.output.flush()?;
        Ok(Totals { time: self.start.elapsed(), ..self.totals })
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    pub fn show_progress(&mut self) {
        let (count, total) = ((self.totals.done + self.totals.failed) as u64, self.total);
        // No bar is shown before the first puzzle arrives, since the user may still be typing it.
        if self.start.elapsed() < PROGRESS_DELAY || (count == 0 && total.is_none()) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            ProgressBar::no_length().with_style(bar_style(total)).with_elapsed(PROGRESS_DELAY)
        });
        bar.update(|state| {
            state.set_len(total.unwrap_or(0).max(count));
            state.set_pos(count);
        });
    }
}

fn bar_style(total: Option<u64>) -> ProgressStyle {
    // The arguments are placeholders, which the progress bar fills in each time it is drawn.
    let (done, time) = ("{human_pos}", "{elapsed}");
    let template = match total {
        Some(2..) => format!(
            "{{bar:30.cyan}} {}",
            t!(output_progress_of_total, done, total = "{human_len}", time)
        ),
        _ => format!("{{spinner:.cyan}} {}", t!(output_progress, done, time)),
    };
    ProgressStyle::with_template(&template).expect("the templates are valid")
}
