//! What a command has to say about one puzzle, and how it ends.

use std::io::{self, IsTerminal, Write};

use nonet_messages::t;
use serde::Serialize;
use serde_json::json;

/// Who reads standard output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Json,
    /// A pipe or a file.
    Plain,
    Terminal,
}

impl Style {
    pub fn new(json: bool) -> Self {
        match (json, io::stdout().is_terminal()) {
            (true, _) => Self::Json,
            (_, true) => Self::Terminal,
            _ => Self::Plain,
        }
    }
}

/// The exit status. That of a list is the worst of its entries'.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done,
    NotSolved,
    BadInput,
}

/// The result for one puzzle.
#[derive(Default)]
pub struct Report {
    /// For standard output.
    pub text: String,
    /// For standard error.
    pub message: Option<String>,
    pub status: Status,
}

impl Report {
    pub fn text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn json(value: &impl Serialize) -> Self {
        Self::text(serde_json::to_string(value).expect("every result is valid JSON") + "\n")
    }

    /// Marks the puzzle as not solved, if there is a problem. With JSON no message is printed,
    /// because the object already says what the problem is.
    pub fn with_problem(self, problem: Option<String>, style: Style) -> Self {
        let status = if problem.is_some() { Status::NotSolved } else { self.status };
        Self { message: if style == Style::Json { None } else { problem }, status, ..self }
    }
}

/// Why there is no result.
pub struct Failure {
    pub code: &'static str,
    pub message: String,
    pub status: Status,
}

impl Failure {
    pub fn bad_input(code: &'static str, message: impl ToString) -> Self {
        Self { code, message: message.to_string(), status: Status::BadInput }
    }

    pub fn not_solved(code: &'static str, message: impl ToString) -> Self {
        Self { status: Status::NotSolved, ..Self::bad_input(code, message) }
    }

    /// A file, or with no name standard input, cannot be read.
    pub fn unreadable(file: Option<&str>, error: &io::Error) -> Self {
        let message = match file {
            Some(file) => t!(input_file_unreadable, file, error),
            None => t!(input_unreadable, error),
        };
        Self::bad_input("unreadable", message)
    }

    /// The failure as a report. In JSON, an error object takes the place of the result.
    pub fn report(self, style: Style) -> Report {
        let report = match style {
            Style::Json => {
                Report::json(&json!({"error": {"code": self.code, "message": self.message}}))
            }
            _ => Report::default(),
        };
        Report { message: Some(self.message), status: self.status, ..report }
    }

    /// Prints a failure that ends the program.
    pub fn print(self, style: Style) -> Status {
        let report = self.report(style);
        // There is nowhere left to report a failure to write.
        let _ = io::stdout().write_all(report.text.as_bytes());
        report.message.iter().for_each(|message| print_error(message));
        report.status
    }
}

/// Why a command ended early.
pub enum Stop {
    Output(io::Error),
    Failed(Failure),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// Writes to standard output. Unlike `print!`, it does not panic on a closed pipe.
pub fn show(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// Writes a line to standard error. The work goes on if nobody reads it.
pub fn print_note(text: &str) {
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn print_error(message: &str) {
    print_note(&format!("{} {message}", console::style("nonet:").for_stderr().red().bold()));
}
