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

use crate::args::List;
use crate::input::{Input, Item};
use crate::printer::{Printer, Tally};
use crate::report::{Failure, Report, Stop, Style};

const TICK: Duration = Duration::from_millis(100);
const SPIN: Duration = Duration::from_micros(300);

/// Bounds the memory, however many cores there are.
const MOST_ITEMS_AT_ONCE: usize = 32_768;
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
    let (pieces, items) = (pieces.fuse(), Vec::new().into_iter());
    let crew = Arc::new(Crew {
        dealer: Mutex::new(Dealer { pieces, items, length: 1, total: None, dealt: 0, batches: 0 }),
        output: Mutex::new(Output { printer: Printer::new(), ready: BTreeMap::new(), printed: 0 }),
        has_printed: Condvar::new(),
        window: (threads * BATCHES_PER_THREAD).min(MOST_ITEMS_AT_ONCE / sharing.batch),
        threads,
        batch: sharing.batch,
        work,
    });

    // The threads are never joined, so that a closed pipe ends the program at once.
    let (ending, endings) = mpsc::channel();
    for _ in 0..threads {
        let (crew, ending) = (Arc::clone(&crew), ending.clone());
        thread::Builder::new().spawn(move || ending.send(crew.take_part()))?;
    }
    drop(ending);

    let output = || crew.output.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut working, mut outcome) = (threads, Ok(()));
    while working > 0 && outcome.is_ok() {
        match endings.recv_timeout(TICK) {
            Ok(ended) => (working, outcome) = (working - 1, ended),
            Err(RecvTimeoutError::Timeout) => output().printer.show_progress(),
            Err(RecvTimeoutError::Disconnected) => outcome = Err(crashed()),
        }
    }
    let tally = output().printer.finish();
    outcome?;
    Ok(tally?)
}

fn crashed() -> Stop {
    Failure::not_solved("internal", "A fault in Nonet stopped the work here.").into()
}

/// Keeps trying for a moment before it sleeps, since waking takes longer than reading a batch does.
fn lock_soon<T>(mutex: &Mutex<T>) -> Result<MutexGuard<'_, T>, Stop> {
    let start = Instant::now();
    while start.elapsed() < SPIN {
        match mutex.try_lock() {
            Ok(guard) => return Ok(guard),
            Err(_) => thread::yield_now(),
        }
    }
    mutex.lock().map_err(|_| crashed())
}

/// What the threads share.
struct Crew<P, T, W> {
    dealer: Mutex<Dealer<P, T>>,
    output: Mutex<Output>,
    has_printed: Condvar,
    /// The most batches that may be dealt and not yet printed.
    window: usize,
    threads: usize,
    batch: usize,
    work: W,
}

struct Dealer<P, T> {
    pieces: P,
    /// The rest of the latest piece, and the length of its batches.
    items: vec::IntoIter<T>,
    length: usize,
    total: Option<u64>,
    /// The items and the batches dealt so far.
    dealt: u64,
    batches: usize,
}

struct Output {
    printer: Printer,
    /// Batches that wait for their turn, by number. One has no reports if its work panicked.
    ready: BTreeMap<usize, Option<Vec<Report>>>,
    printed: usize,
}

impl<P: Iterator<Item = Piece<T>>, T, W: Fn(T) -> Report> Crew<P, T, W> {
    fn take_part(&self) -> Result<(), Stop> {
        while let Some((number, batch)) = self.deal()? {
            let work = || batch.into_iter().map(&self.work).collect();
            self.hand_in(number, catch_unwind(AssertUnwindSafe(work)).ok())?;
        }
        Ok(())
    }

    /// The next batch and its number, once there is room for it.
    fn deal(&self) -> Result<Option<(usize, Vec<T>)>, Stop> {
        let dealer = &mut *lock_soon(&self.dealer)?;
        while dealer.items.len() == 0 {
            let Some(Piece { items, total }) = dealer.pieces.next() else { return Ok(None) };
            // A short list, and the end of a long one, must still reach every thread.
            let left = total.map_or(0, |total| total.saturating_sub(dealer.dealt));
            let left = usize::try_from(left).unwrap_or(usize::MAX).max(items.len());
            dealer.length = left.div_ceil(2 * self.threads).clamp(1, self.batch);
            (dealer.items, dealer.total) = (items.into_iter(), total);
        }
        let number = dealer.batches;
        let is_too_far = |output: &mut Output| number >= output.printed + self.window;
        let output = self.has_printed.wait_while(lock_soon(&self.output)?, is_too_far);
        output.map_err(|_| crashed())?.printer.expect(dealer.total);
        let batch: Vec<T> = dealer.items.by_ref().take(dealer.length).collect();
        dealer.dealt += batch.len() as u64;
        dealer.batches += 1;
        Ok(Some((number, batch)))
    }

    /// Prints every batch whose turn has come, at once, so that a slow pipe waits for no answer.
    fn hand_in(&self, number: usize, reports: Option<Vec<Report>>) -> Result<(), Stop> {
        let output = &mut *lock_soon(&self.output)?;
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
