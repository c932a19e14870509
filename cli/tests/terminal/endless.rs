//! Input with no end is refused, unless it keeps holding puzzles.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::{NONET, PUZZLE, SMALL};

/// Runs `nonet` on the start, and then on the fragment for as long as it reads.
fn spawn(args: &str, start: &str, fragment: &str) -> Child {
    let mut command = Command::new(NONET);
    command.args(args.split(' ')).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let (start, block) = (start.to_owned(), fragment.repeat(4096));
    std::thread::spawn(move || {
        let _ = stdin.write_all(start.as_bytes());
        while stdin.write_all(block.as_bytes()).is_ok() {}
    });
    child
}

/// Returns what was printed before the refusal.
#[track_caller]
fn assert_refused(child: Child, words: &str) -> String {
    let output = child.wait_with_output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(messages.contains(words), "{:?}", messages.lines().last());
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn endless_input_with_no_puzzle_is_refused() {
    for (start, fragment, words) in [
        ("", "\0", "after 33 MiB with no puzzle"),
        ("{\"games\":[\n", "\"a long line of a document that never ends\",\n", "after 33 MiB"),
        ("", "\n", "after 500000 lines with no puzzle"),
        ("", "# a comment\n", "after 500000 lines"),
        ("", "y\n", "Reading stopped"),
        ("", "12345\n", "Reading stopped"),
        ("", "123456789\n12345\n", "too many grids or links"),
        ("", "not\x01text\n", "lines that are not text"),
        ("%PDF", "\0", "a picture or a PDF"),
    ] {
        assert_refused(spawn("convert", start, fragment), words);
    }
}

#[test]
fn the_puzzles_before_it_are_still_read() {
    let grid = ".321\n..3.\n.4..\n21..\n\n#\n";
    let printed = assert_refused(spawn("convert", &format!("{PUZZLE}\n{grid}"), "\0"), "33 MiB");
    assert_eq!(printed, format!("{PUZZLE}\n{SMALL}\n"));
}

#[test]
fn an_endless_list_of_puzzles_streams_past_every_limit() {
    let mut child =
        spawn("convert", "", &format!("{PUZZLE}\n{}", format!("#{PUZZLE}\n").repeat(9)));
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.take(60_000).filter(|line| line == PUZZLE).count(), 60_000);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_regular_file_is_read_to_its_end() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    writeln!(file, "{}{PUZZLE}", "\n".repeat(600_000)).unwrap();
    let output = Command::new(NONET).arg("convert").arg(file.path()).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("{PUZZLE}\n"));
}

#[test]
fn play_refuses_a_command_with_no_end() {
    assert_refused(spawn(&format!("play {SMALL}"), "", "\0"), "longer than 64 KiB");
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_neither_read_nor_saved_to() {
    assert_refused(spawn("solve /dev/zero", "", "\n"), "/dev/zero: Reading stopped");
    // Through a link, so that a faulty save could replace only that.
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("zeros");
    std::os::unix::fs::symlink("/dev/zero", &link).unwrap();
    let game = spawn(&format!("play {SMALL}"), &format!("save {}\nquit\n", link.display()), "\n");
    let printed = String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap();
    assert!(printed.contains("zeros is not a save file"), "{printed}");
}
