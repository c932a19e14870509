//! The JSON, lines and exit statuses that other programs rely on.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use nonet_testkit::plain;
use serde_json::{Value, json};

use crate::{CLASHING, NONET, PUZZLE, SMALL, TWO_WAYS};

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn spawn(args: &str) -> Child {
    let mut command = Command::new(NONET);
    command.args(args.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn nonet(args: &str, input: &str) -> Run {
    let mut child = spawn(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[test]
fn solve_prints_the_solution_and_nothing_else() {
    let run = nonet("solve", PUZZLE);
    let solution = plain::unique_solution(PUZZLE).unwrap();
    assert_eq!((run.status, run.stdout, run.stderr), (0, solution + "\n", String::new()));
}

#[test]
fn solve_gives_each_status_in_its_place() {
    let run =
        nonet("solve --json", &format!("{PUZZLE}\n{TWO_WAYS}\n{}\n{CLASHING}\n", &PUZZLE[1..]));
    let [solved, multiple, unread, unsolvable] = &run.objects()[..] else {
        panic!("{}", run.stdout)
    };
    let solution = plain::unique_solution(PUZZLE);
    assert_eq!(*solved, json!({"puzzle": PUZZLE, "status": "solved", "solution": solution}));
    assert_eq!(multiple["status"], "multiple");
    assert!(plain::solutions(TWO_WAYS, 2).iter().any(|line| multiple["solution"] == *line));
    assert_eq!(unread["error"]["code"], "malformed");
    assert!(unread["error"]["message"].as_str().unwrap().starts_with("Line 3"));
    assert_eq!(*unsolvable, json!({"puzzle": CLASHING, "status": "unsolvable", "solution": null}));
    assert!(run.status == 2 && run.stderr.contains("1 solved, 3 failed"));
}

#[track_caller]
fn assert_ends(args: &str, input: &str, status: i32, words: &str) {
    let Run { status: found, stderr, .. } = nonet(args, input);
    assert!(found == status && stderr.contains(words), "{found}: {stderr}");
}

#[test]
fn status_0_is_a_finished_job() {
    assert_ends("solve --logic-only", PUZZLE, 0, "");
    assert_ends("analyse", TWO_WAYS, 0, "");
}

#[test]
fn status_1_is_a_puzzle_not_solved_or_not_generated() {
    for command in ["solve", "steps", "rate"] {
        assert_ends(command, TWO_WAYS, 1, "more than one");
        assert_ends(command, CLASHING, 1, "twice");
    }
    assert_ends("solve --max-level easy", PUZZLE, 1, "techniques");
    assert_ends("steps --max-level beginner", PUZZLE, 1, "techniques");
    assert_ends("generate --clues 17 --timeout 0.05 --seed 1", "", 1, "search ended");
}

#[test]
fn status_2_is_bad_input_or_usage() {
    for (args, words) in [
        ("solve", "no puzzle"),
        ("solve missing.txt", "missing.txt cannot be read"),
        ("solve --threads 0", "--threads"),
        ("generate --clues 10", "clues"),
        ("generate --level hardest", "extreme"),
        ("watch --step", "terminal"),
    ] {
        assert_ends(args, "", 2, words);
    }
    assert_ends("convert --to hodoku", SMALL, 2, "4×4");
}

#[test]
fn a_long_list_keeps_its_order_on_many_threads() {
    let puzzles = nonet("generate --size 6 --count 40 --seed 5", "").stdout;
    let solution = |line| plain::unique_solution(line).unwrap() + "\n";
    let solutions: String = puzzles.lines().map(solution).collect();
    assert!(nonet("solve --threads 7", &puzzles.repeat(100)).stdout == solutions.repeat(100));
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let args = "generate --count 6 --seed 9 --level easy --symmetry rotate-180";
    let lines = nonet(&format!("{args} --threads 1"), "").stdout;
    let analyses = nonet(&format!("{args} --threads 4 --json"), "");
    assert_eq!((lines.lines().count(), analyses.objects().len()), (6, 6));
    for (line, analysis) in lines.lines().zip(analyses.objects()) {
        assert_eq!((&analysis["puzzle"], &analysis["level"]), (&json!(line), &json!("easy")));
        assert_eq!(analysis["solution"], json!(plain::unique_solution(line)));
        assert!(line.bytes().zip(line.bytes().rev()).all(|(a, b)| (a == b'.') == (b == b'.')));
    }
    assert_eq!(nonet("convert", &analyses.stdout).stdout, lines);
    assert_ne!(nonet("generate", "").stdout, nonet("generate", "").stdout);
}

#[test]
fn steps_lead_to_the_solution() {
    let listing = nonet("steps --json", PUZZLE).objects().remove(0);
    let mut line = PUZZLE.as_bytes().to_vec();
    for step in listing["steps"].as_array().unwrap() {
        assert!(
            step["text"].is_string() && step["technique"].is_string() && step["remove"].is_array()
        );
        for placed in step["place"].as_array().unwrap() {
            let [row, col, digit] =
                ["row", "col", "digit"].map(|key| placed[key].as_u64().unwrap());
            line[(9 * row + col - 10) as usize] = b'0' + digit as u8;
        }
    }
    assert_eq!(listing["status"], "solved");
    assert_eq!(String::from_utf8(line).ok(), plain::unique_solution(PUZZLE));
}

#[test]
fn steps_start_from_the_position_and_trust_uniqueness_only_when_it_holds() {
    let solution = plain::unique_solution(PUZZLE).unwrap();
    let cell = |(given, digit): (char, char)| {
        if given == '.' { format!("+{digit}") } else { given.into() }
    };
    let cells: String = PUZZLE.chars().zip(solution.chars()).take(80).map(cell).collect();
    let run = nonet("steps --all --technique naked-single --json", &format!(":0000:x:{cells}.:::"));
    let digit: u8 = solution[80..].parse().unwrap();
    assert_eq!(
        run.objects()[0]["steps"][0]["place"],
        json!([{"row": 9, "col": 9, "digit": digit}])
    );

    let listing = nonet("steps --json", TWO_WAYS).objects().remove(0);
    assert_eq!(listing["status"], "multiple");
    assert!(!listing["steps"].to_string().contains("unique"));
}

#[test]
fn rate_convert_and_techniques_have_their_keys() {
    let solution = plain::unique_solution(PUZZLE).unwrap();
    let last_cell = format!(".{}", &solution[1..]);
    let rated =
        json!({"puzzle": last_cell, "level": "beginner", "rating": 1.0, "rating_exact": true});
    assert_eq!(nonet("rate --json", &last_cell).objects(), [rated]);
    let converted = nonet(&format!("convert --json {SMALL}"), "").objects();
    assert_eq!(converted, [json!({"puzzle": SMALL, "size": 4})]);
    let x_wing = json!({"id": "x-wing", "name": "X-Wing", "level": "expert"});
    assert!(nonet("techniques --json", "").objects().contains(&x_wing));
    assert!(nonet("completions bash", "").stdout.contains("--logic-only"));
}

#[test]
fn a_converted_list_is_one_file_that_reads_back() {
    let lines = format!("{PUZZLE}\n{TWO_WAYS}\n");
    for format in ["opensudoku", "save", "rows", "pencil-marks"] {
        let file = nonet(&format!("convert --to {format}"), &lines).stdout;
        assert_eq!(nonet("convert --to line", &file).stdout, lines, "{file}");
    }
}

#[test]
fn answers_come_at_once_and_a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn("solve");
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{PUZZLE}").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(Some(first), plain::unique_solution(PUZZLE));
    writeln!(stdin, "{PUZZLE}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_short_path_has_fewer_steps_and_a_chain_is_printed_link_by_link() {
    let master =
        "..1..8.3.8....79...6......2....36.18..3...7..68.91....5......4...68....7.9.2..6..";
    let [plain, short] = ["steps --json", "steps --short --json"].map(|args| {
        let path = nonet(args, master).objects().remove(0);
        assert_eq!(path["status"], "solved");
        path["steps"].as_array().unwrap().len()
    });
    assert!(short < plain, "{short} steps, and {plain} without --short");
    assert_eq!(nonet("steps --short --all", master).status, 2);

    let words = nonet("steps", master).stdout;
    let mut after_chain = words.lines().skip_while(|line| !line.contains("chain of")).skip(1);
    let links = after_chain.next().unwrap().trim();
    assert!(links.starts_with('(') && links.contains(" => r"), "{links}");
}
