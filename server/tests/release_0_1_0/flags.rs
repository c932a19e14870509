//! The release's flags and variables, given to the real program.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// Each flag, its variable, a value that it takes, and one that it refuses. Port 0 is any free one.
pub const FLAGS: [(&str, &str, &str, &str); 15] = [
    ("--listen", "NONET_LISTEN", "127.0.0.1:0", "x"),
    ("--database", "NONET_DATABASE", "chosen.db", ""),
    ("--public-url", "NONET_PUBLIC_URL", "https://sudoku.example", "x"),
    ("--client-ip-header", "NONET_CLIENT_IP_HEADER", "X-Forwarded-For", "a b"),
    ("--search-seconds", "NONET_SEARCH_SECONDS", "0.5", "x"),
    ("--no-stock", "NONET_NO_STOCK", "yes", "x"),
    ("--log", "NONET_LOG", "off", "x"),
    ("--log-format", "NONET_LOG_FORMAT", "json", "x"),
    ("--requests-per-minute", "NONET_REQUESTS_PER_MINUTE", "11", "x"),
    ("--new-players-per-hour", "NONET_NEW_PLAYERS_PER_HOUR", "12", "x"),
    ("--streams-per-address", "NONET_STREAMS_PER_ADDRESS", "13", "x"),
    ("--connections-per-address", "NONET_CONNECTIONS_PER_ADDRESS", "14", "x"),
    ("--max-streams", "NONET_MAX_STREAMS", "15", "x"),
    ("--max-connections", "NONET_MAX_CONNECTIONS", "16", "x"),
    ("--client-seconds", "NONET_CLIENT_SECONDS", "17", "x"),
];

/// Every flag with its value. `--no-stock` alone takes none.
pub fn arguments() -> [String; 15] {
    FLAGS.map(|(flag, _, value, _)| match flag {
        "--no-stock" => flag.to_owned(),
        _ => format!("{flag}={value}"),
    })
}

fn program(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nonet-server"));
    command.current_dir(folder);
    command
}

#[test]
fn it_starts_and_backs_up_with_every_flag_or_every_variable() {
    let variables = FLAGS.map(|(_, variable, value, _)| (variable, value));
    for (arguments, variables) in [(&arguments()[..], &[][..]), (&[], &variables)] {
        let folder = TempDir::new().unwrap();
        let mut command = program(&folder);
        command.args(arguments).envs(variables.iter().copied()).stdout(Stdio::piped());

        let mut server = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut line).unwrap();
        server.kill().unwrap();
        server.wait().unwrap();
        assert!(line.starts_with("Nonet is at http://127.0.0.1:"), "{line:?}");

        let backup = program(&folder).args(["backup", "copy.db", "--database=chosen.db"]).output();
        assert!(backup.unwrap().status.success());
        assert!(folder.path().join("copy.db").is_file());
    }
}

/// An unknown variable is ignored without a word, so only a refusal shows that it is read.
#[test]
fn every_variable_is_still_read() {
    let folder = TempDir::new().unwrap();
    for (flag, variable, _, refused) in FLAGS {
        let output = program(&folder).env(variable, refused).args(["backup", "copy.db"]).output();
        let complaint = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(complaint.contains(flag), "{variable}: {complaint}");
    }
}
