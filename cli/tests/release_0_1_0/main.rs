//! Every command and flag of `nonet` 0.1.0 still answers as it did.
//!
//! The transcript was recorded from that release. If it fails, mend the program: the transcript
//! changes only where it holds a wrong result.

use std::io::{Seek, Write};
use std::process::Command;

use nonet_testkit::transcript::Transcript;
use serde_json::Value;

#[test]
fn commands_flags_and_json_keys_still_answer() {
    let mut transcript = Transcript::new(include_str!("transcript.txt"));
    while let Some(request) = transcript.next_request() {
        let (args, input) = request.split_once(" < ").unwrap_or((&request, ""));
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.replace("\\n", "\n").as_bytes()).unwrap();
        stdin.rewind().unwrap();

        let mut nonet = Command::new(env!("CARGO_BIN_EXE_nonet"));
        let output = nonet.args(args.split(' ')).stdin(stdin).output().unwrap();

        let text = String::from_utf8_lossy(&output.stdout);
        let answer = if args.contains("--json") {
            text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
        } else {
            Value::from(text)
        };
        transcript.check(output.status.code().unwrap(), &answer);
    }
}
