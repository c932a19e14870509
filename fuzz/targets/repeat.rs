//! Every reader, on a file in which one fragment is repeated. Two `~` mark the fragment.

#![no_main]

use nonet_core::format;
use nonet_fuzz::{amplified, within_bound};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let parts: Vec<&[u8]> = bytes.splitn(3, |&byte| byte == b'~').collect();
    let [opening, fragment, closing] = parts[..] else { return };
    let file: Vec<&[u8]> =
        [opening].into_iter().chain(amplified(fragment)).chain([closing]).collect();
    let file = file.concat();
    within_bound(&file, || format::read(&file).is_ok());
    if let Ok(text) = str::from_utf8(&file) {
        within_bound(&file, || format::read_save(text).is_ok());
    }
});
