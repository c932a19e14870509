//! Works through a list on all cores, and prints the reports in the order of the input.
//!
//! Each thread does all of the job for a batch: it reads it, works on it, and prints it if its turn
//! has come. Solving takes about as long as handing a puzzle to another thread would, so nothing is
//! handed over unless it has to be. The input is never read far ahead of what has been printed.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{thread, vec};

use nonet_messages::t;

use crate::args::List;
use crate::chunk::Chunk;
use crate::input::{Input, Item};
use crate::printer::{Printer, Totals};
use crate::report::{Failure, Report, Stop, Style};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
const SPIN_TIME: Duration = Duration::from_micros(300);

/// Bounds the memory, however many cores there are.
const MOST_ITEMS_AT_ONCE: usize = 32_768;
const BATCHES_PER_THREAD: usize = 32;

/// How to share out the work.
#[derive(Clone, Copy)]
pub struct Parallelism {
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
) -> Result<Totals, Stop> {
    each_batch(list, style, batch, move |items| items.iter().map(|item| work(item)).collect())
}

/// The same for work that takes several puzzles at once, and has a report for each.
pub fn each_batch(
    list: List,
    style: Style,
    batch: usize,
    work: impl Fn(&[&Item]) -> Vec<Report> + Send + Sync + 'static,
) -> Result<Totals, Stop> {
    let parallelism = Parallelism { threads: list.work.threads, batch };
    let work = move |entries: Vec<Result<Item, Failure>>| {
        let mut reports = work(&entries.iter().flatten().collect::<Vec<_>>());
        if reports.len() < entries.len() {
            for (place, entry) in entries.into_iter().enumerate() {
                if let Err(failure) = entry {
                    reports.insert(place, failure.report(style));
                }
            }
        }
        reports
    };
    in_batches(Input::open(list.files.paths)?, parallelism, work)
}

/// Does `work` on every item, and prints the reports in the order of the items.
pub fn in_order<T: Send + 'static>(
    chunks: impl Iterator<Item = Chunk<T>> + Send + 'static,
    parallelism: Parallelism,
    work: impl Fn(T) -> Report + Send + Sync + 'static,
) -> Result<Totals, Stop> {
    in_batches(chunks, parallelism, move |items| items.into_iter().map(&work).collect())
}

fn in_batches<T: Send + 'static>(
    chunks: impl Iterator<Item = Chunk<T>> + Send + 'static,
    parallelism: Parallelism,
    work: impl Fn(Vec<T>) -> Vec<Report> + Send + Sync + 'static,
) -> Result<Totals, Stop> {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = parallelism.threads.map_or_else(cores, usize::from);
    let (chunks, items) = (chunks.fuse(), Vec::new().into_iter());
    let pool = Arc::new(WorkerPool {
        queue: Mutex::new(BatchQueue {
            chunks,
            items,
            length: 1,
            total: None,
            items_taken: 0,
            batches: 0,
        }),
        output: Mutex::new(Output { printer: Printer::new(), ready: BTreeMap::new(), printed: 0 }),
        has_printed: Condvar::new(),
        window: (threads * BATCHES_PER_THREAD).min(MOST_ITEMS_AT_ONCE / parallelism.batch),
        threads,
        batch: parallelism.batch,
        work,
    });

    // The threads are never joined, so that a closed pipe ends the program at once.
    let (result_sender, results) = mpsc::channel();
    for _ in 0..threads {
        let (pool, result_sender) = (Arc::clone(&pool), result_sender.clone());
        thread::Builder::new().spawn(move || result_sender.send(pool.run_worker()))?;
    }
    drop(result_sender);

    let output = || pool.output.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut working, mut outcome) = (threads, Ok(()));
    while working > 0 && outcome.is_ok() {
        match results.recv_timeout(PROGRESS_INTERVAL) {
            Ok(ended) => (working, outcome) = (working - 1, ended),
            Err(RecvTimeoutError::Timeout) => output().printer.show_progress(),
            Err(RecvTimeoutError::Disconnected) => outcome = Err(crashed()),
        }
    }
    let totals = output().printer.finish();
    outcome?;
    Ok(totals?)
}

fn crashed() -> Stop {
    Failure::not_solved("internal", t!(output_crashed)).into()
}

/// Spins briefly before it blocks, since waking a thread takes longer than reading a batch does.
fn spin_then_lock<T>(mutex: &Mutex<T>) -> Result<MutexGuard<'_, T>, Stop> {
    let start = Instant::now();
    while start.elapsed() < SPIN_TIME {
        match mutex.try_lock() {
            Ok(guard) => return Ok(guard),
            Err(_) => thread::yield_now(),
        }
    }
    mutex.lock().map_err(|_| crashed())
}

/// What the threads share.
struct WorkerPool<P, T, W> {
    queue: Mutex<BatchQueue<P, T>>,
    output: Mutex<Output>,
    has_printed: Condvar,
    /// The most batches that may be handed out and not yet printed.
    window: usize,
    threads: usize,
    batch: usize,
    work: W,
}

/// Cuts the chunks of the list into numbered batches.
struct BatchQueue<P, T> {
    chunks: P,
    /// The rest of the latest chunk, and the length of its batches.
    items: vec::IntoIter<T>,
    length: usize,
    total: Option<u64>,
    /// The items and the batches handed out so far.
    items_taken: u64,
    batches: usize,
}

struct Output {
    printer: Printer,
    /// Batches that wait for their turn, by number. One has no reports if its work panicked.
    ready: BTreeMap<usize, Option<Vec<Report>>>,
    printed: usize,
}

impl<P: Iterator<Item = Chunk<T>>, T, W: Fn(Vec<T>) -> Vec<Report>> WorkerPool<P, T, W> {
    fn run_worker(&self) -> Result<(), Stop> {
        while let Some((number, batch)) = self.next_batch()? {
            let work = || (self.work)(batch);
            self.submit(number, catch_unwind(AssertUnwindSafe(work)).ok())?;
        }
        Ok(())
    }

    /// The next batch and its number, once there is room for it.
    fn next_batch(&self) -> Result<Option<(usize, Vec<T>)>, Stop> {
        let queue = &mut *spin_then_lock(&self.queue)?;
        while queue.items.len() == 0 {
            let Some(Chunk { items, total }) = queue.chunks.next() else { return Ok(None) };
            // A short list, and the end of a long one, must still reach every thread.
            let left = total.map_or(0, |total| total.saturating_sub(queue.items_taken));
            let left = usize::try_from(left).unwrap_or(usize::MAX).max(items.len());
            queue.length = left.div_ceil(2 * self.threads).clamp(1, self.batch);
            (queue.items, queue.total) = (items.into_iter(), total);
        }
        let number = queue.batches;
        let is_too_far = |output: &mut Output| number >= output.printed + self.window;
        let output = self.has_printed.wait_while(spin_then_lock(&self.output)?, is_too_far);
        output.map_err(|_| crashed())?.printer.set_total(queue.total);
        let batch: Vec<T> = match queue.items.len() <= queue.length {
            // Collecting a whole chunk keeps its memory, and copies nothing.
            true => std::mem::take(&mut queue.items).collect(),
            false => queue.items.by_ref().take(queue.length).collect(),
        };
        queue.items_taken += batch.len() as u64;
        queue.batches += 1;
        Ok(Some((number, batch)))
    }

    /// Stores a batch's reports, and prints every batch whose turn has come. It flushes, because a
    /// program that feeds the input may wait for these answers before it sends more.
    fn submit(&self, number: usize, reports: Option<Vec<Report>>) -> Result<(), Stop> {
        let output = &mut *spin_then_lock(&self.output)?;
        output.ready.insert(number, reports);
        while let Some(reports) = output.ready.remove(&output.printed) {
            let mut reports = reports.ok_or_else(crashed)?.into_iter();
            reports.try_for_each(|report| output.printer.print(report))?;
            output.printed += 1;
        }
        self.has_printed.notify_all();
        Ok(output.printer.flush()?)
    }
}
