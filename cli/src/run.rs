//! Works through a list on all cores, and prints the reports in the order of the input.
//!
//! One thread deals the input out in batches, and queues a receiver for each batch's reports. That
//! queue is bounded, so the input is never read far ahead of what has been printed.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::args::List;
use crate::input::{Input, Item};
use crate::report::{Failure, Report, Status, Stop, Style, complain};

/// Work that ends sooner than this shows no progress bar.
const QUIET_START: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Bounds the memory, however many cores there are.
const MOST_ITEMS_AT_ONCE: usize = 16_384;
const BATCHES_PER_THREAD: usize = 32;

/// The next items of a list.
pub struct Piece<T> {
    pub items: Vec<T>,
    /// The best guess so far at the length of the whole list.
    pub total: Option<u64>,
}

/// How to share out the work.
#[derive(Clone, Copy)]
pub struct Sharing {
    pub threads: Option<u16>,
    /// The most items to hand over at once. More than one suits work that takes microseconds.
    pub batch: usize,
}

/// Does `work` on every puzzle of the input.
pub fn each_puzzle(
    list: List,
    style: Style,
    batch: usize,
    work: impl Fn(&Item) -> Report + Send + Sync + 'static,
) -> Result<Tally, Stop> {
    let sharing = Sharing { threads: list.work.threads, batch };
    let work = move |item: Result<Item, Failure>| match item {
        Ok(item) => work(&item),
        Err(failure) => failure.report(style),
    };
    in_order(Input::open(list.files.paths)?, sharing, work)
}

pub fn in_order<T: Send + 'static>(
    pieces: impl Iterator<Item = Piece<T>> + Send + 'static,
    sharing: Sharing,
    work: impl Fn(T) -> Report + Send + Sync + 'static,
) -> Result<Tally, Stop> {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = sharing.threads.map_or_else(cores, usize::from);
    let window = (threads * BATCHES_PER_THREAD).min(MOST_ITEMS_AT_ONCE / sharing.batch);
    let (queue, queued) = mpsc::sync_channel(window);
    let (jobs, dealt) = mpsc::channel::<(Vec<T>, SyncSender<Vec<Report>>)>();
    let shared = Arc::new((Mutex::new(dealt), work));

    // The threads are never joined, so that a closed pipe ends the program at once.
    for _ in 0..threads {
        let shared = Arc::clone(&shared);
        thread::Builder::new().spawn(move || {
            let (dealt, work) = &*shared;
            while let Some((batch, reply)) = dealt.lock().ok().and_then(|dealt| dealt.recv().ok()) {
                let _ = reply.send(batch.into_iter().map(work).collect());
            }
        })?;
    }
    let dealer = thread::Builder::new().spawn(move || {
        for Piece { items, total } in pieces {
            // A short list must still reach every thread.
            let length = items.len().div_ceil(2 * threads).clamp(1, sharing.batch);
            let mut items = items.into_iter();
            while items.len() > 0 {
                let (reply, reports) = mpsc::sync_channel(1);
                let batch = items.by_ref().take(length).collect();
                if jobs.send((batch, reply)).is_err() || queue.send((reports, total)).is_err() {
                    return;
                }
            }
        }
    })?;

    let mut printer = Printer::new();
    while let Some((reports, total)) = printer.wait_for(&queued)? {
        printer.expect(total);
        let reports = printer.wait_for(&reports)?.ok_or_else(crashed)?;
        reports.into_iter().try_for_each(|report| printer.print(report))?;
    }
    dealer.join().map_err(|_| crashed())?;
    Ok(printer.finish()?)
}

fn crashed() -> Failure {
    Failure::not_solved("internal", "A fault in Nonet stopped the work here.")
}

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
    output: BufWriter<StdoutLock<'static>>,
    is_on_screen: bool,
    bar: Option<ProgressBar>,
    total: Option<u64>,
    start: Instant,
    tally: Tally,
}

impl Printer {
    pub fn new() -> Self {
        let output = BufWriter::with_capacity(64 << 10, io::stdout().lock());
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

    pub fn finish(mut self) -> io::Result<Tally> {
        self.output.flush()?;
        Ok(Tally { time: self.start.elapsed(), ..self.tally })
    }

    /// Shows what is ready before it waits, so that a slow pipe gets each answer at once.
    fn wait_for<T>(&mut self, receiver: &Receiver<T>) -> io::Result<Option<T>> {
        if let Ok(value) = receiver.try_recv() {
            return Ok(Some(value));
        }
        self.output.flush()?;
        loop {
            self.show_progress();
            match receiver.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return Ok(received.ok()),
            }
        }
    }

    fn show_progress(&mut self) {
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
