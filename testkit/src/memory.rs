//! The promise that any input takes at most 20 times its size in memory, and 50 MB.

/// The program must make this its `#[global_allocator]`. It counts a block that grows twice while
/// it moves, and all of a block's capacity, so it reads higher than the system would.
pub use peak_alloc::PeakAlloc;

/// The most memory that an input of this size may take, in bytes.
pub fn bound(input_bytes: usize) -> usize {
    20 * input_bytes + 50_000_000
}

/// Does the work, and panics if it and the input together passed the [`bound`].
/// Other threads must not allocate meanwhile.
#[track_caller]
pub fn within_bound<T>(input: &[u8], work: impl FnOnce() -> T) -> T {
    let before = PeakAlloc.current_usage();
    assert!(before > 0, "PeakAlloc is not the global allocator");
    PeakAlloc.reset_peak_usage();
    let result = work();
    let peak = input.len() + PeakAlloc.peak_usage().saturating_sub(before);
    let start = String::from_utf8_lossy(&input[..input.len().min(400)]);
    assert!(peak <= bound(input.len()), "{} bytes took {peak}: {start:?}", input.len());
    result
}
