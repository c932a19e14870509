//! Prints reports, counts them, and shows the progress.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::report::{Report, Status, complain};

/// Work that ends sooner than this shows no progress bar.
const QUIET_START: Duration = Duration::from_millis(500);

/// How a list went.
#[derive(Default)]
pub struct Tally {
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
    tally: Tally,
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
            tally: Tally::default(),
        }
    }

    pub fn expect(&mut self, total: Option<u64>) {
        if let (Some(bar), true) = (&self.bar, total.is_some() != self.total.is_some()) {
            bar.set_style(bar_style(total));
        }
        self.total = total;
    }

    pub fn print(&mut self, report: Report) -> io::Result<()> {
        self.tally.status = self.tally.status.max(report.status);
        self.tally.done += usize::from(report.status == Status::Done);
        self.tally.failed += usize::from(report.status != Status::Done);
        let is_shown_now = report.message.is_some() || self.is_on_screen;
        let output = &mut self.output;
        let mut write = || {
            output.write_all(report.text.as_bytes())?;
            if is_shown_now {
                output.flush()?;
            }
            report.message.iter().for_each(|message| complain(message));
            Ok(())
        };
        let written = match &self.bar {
            Some(bar) if is_shown_now => bar.suspend(write),
            _ => write(),
        };
        if (self.tally.done + self.tally.failed) % 64 == 1 {
            self.show_progress();
        }
        written
    }

    /// Takes the progress bar away.
    pub fn finish(&mut self) -> io::Result<Tally> {
        self.bar = None;
        self.output.flush()?;
        Ok(Tally { time: self.start.elapsed(), ..self.tally })
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    pub fn show_progress(&mut self) {
        let (count, total) = ((self.tally.done + self.tally.failed) as u64, self.total);
        // Before the first piece the input may still be typed or pasted, where a bar would intrude.
        if self.start.elapsed() < QUIET_START || (count == 0 && total.is_none()) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            ProgressBar::no_length().with_style(bar_style(total)).with_elapsed(QUIET_START)
        });
        bar.update(|state| {
            state.set_len(total.unwrap_or(0).max(count));
            state.set_pos(count);
        });
    }
}

fn bar_style(total: Option<u64>) -> ProgressStyle {
    let template = match total {
        Some(2..) => "{bar:30.cyan} {human_pos} of {human_len}, {elapsed}",
        _ => "{spinner:.cyan} {human_pos} done, {elapsed}",
    };
    ProgressStyle::with_template(template).expect("the templates are valid")
}
