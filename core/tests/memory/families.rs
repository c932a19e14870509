//! For each format, the small things that could each become a large one.

use nonet_core::format::{self, Format, link_path};
use nonet_core::game::{Board, Change, Layer};
use nonet_core::grid::{Cell, Digit, DigitSet, Puzzle, Rule, RuleKind, Rules, Size};

use crate::largest_puzzle::largest_puzzle;

pub const SAVE: &str = r#"{"format":"nonet-save","version":1,"games":["#;
pub const GAME_ID: &str = "00000000000000000000000000000001";

/// A document, with fragments that may be repeated inside it. In a fragment, `NEW` stands for a new
/// event's id, and `OLD` for the id of the first event of the repeat before.
pub struct Family {
    opening: String,
    pub fragments: Vec<String>,
    closing: String,
}

impl Family {
    pub fn all() -> Vec<Self> {
        [
            lines(),
            links(),
            games(),
            events(),
            long_values(),
            xml(),
            structured(),
            variants(),
            marks(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub fn new(opening: &str, fragments: &[&str], closing: &str) -> Self {
        let fragments = fragments.iter().map(|&fragment| fragment.to_owned()).collect();
        Self { opening: opening.to_owned(), fragments, closing: closing.to_owned() }
    }

    /// The document with about this many bytes of the fragment. `¤` is a byte that is not UTF-8.
    pub fn repeat(&self, fragment: &str, bytes: usize) -> Vec<u8> {
        let mut body = fragment.repeat(bytes / fragment.len());
        if fragment.contains("NEW") || fragment.contains("OLD") {
            body.clear();
            let (mut counter, mut old) = (1, 1);
            while body.len() < bytes {
                let text = fragment.replace("OLD", &event_id(old));
                let mut parts = text.split("NEW");
                body.extend(parts.next());
                old = counter + 1;
                for part in parts {
                    counter += 1;
                    body.extend([&event_id(counter), part]);
                }
            }
        }
        let text = [self.opening.as_str(), &body, &self.closing, "\n"].concat();
        text.split('¤').map(str::as_bytes).collect::<Vec<_>>().join(&0x80)
    }
}

pub fn event_id(counter: usize) -> String {
    format!("\"{counter}-0000000000000000\"")
}

/// A save file of one 25×25 game, whose events are the fragments.
pub fn game_with(fragments: &[&str]) -> Family {
    let opening = format!(r#"{SAVE}["{GAME_ID}","{}",["#, Puzzle::empty(largest()).code());
    Family::new(&opening, fragments, r#"["0-0000000000000000",0,0,"time"]]]]}"#)
}

fn largest() -> Size {
    Size::new(25).unwrap()
}

/// The code of the puzzle that takes the most memory: every candidate is removed.
fn heaviest_code() -> String {
    let size = largest();
    let candidates = size.cells().flat_map(|cell| size.digits().iter().map(move |d| cell.with(d)));
    Puzzle::empty(size).with_removed(candidates).code()
}

fn lines() -> Vec<Family> {
    let code = |side| Puzzle::empty(Size::new(side).unwrap()).code() + "\n";
    let fragments = [
        "I000\n",
        "\0",
        ".321..3..4..21.. a\n",
        &code(4),
        &code(25),
        &(heaviest_code() + "\n"),
        &format!("5x5:{}a\n", "z".repeat(24)),
        "2x2:p___\n",
        "{\"\":0}\n",
        &format!("{}\n", (".".repeat(36) + " ").repeat(1000)),
        &format!("{}1\n#\n", "1,".repeat(990)),
    ];
    let after_a_puzzle = format!("{}\n", ".".repeat(81));
    vec![
        Family::new("", &fragments, ""),
        Family::new(&after_a_puzzle, &["xx1\n#\n", "word\n"], ""),
        Family::new(&format!("PARAMS:1:2x2{}\n", "a".repeat(60_000)), &["DESC:1:p___\n"], ""),
    ]
}

fn links() -> Vec<Family> {
    let size = largest();
    let mut board = Board::new(size);
    for cell in size.cells() {
        board.apply(&Change::Digit { cell, digit: Digit::new(1), was: None });
    }
    let full = link_path(&Puzzle::empty(size), Some(&board));
    let (cell, digits) = (size.cell(0), DigitSet::of(Digit::from_index(0)));
    let mut board = Board::new(size);
    board.apply(&Change::Notes { cell, layer: Layer::Corner, digits, on: true });
    let one_note = link_path(&Puzzle::empty(size), Some(&board));

    let packed = |text: String| lz_str::compress_to_base64(&text);
    let row = format!("[{}]", [r#"{"givenPencilMarks":[1]}"#; 25].join(","));
    let sukaku = packed(format!("{{\"grid\":[{}]}}", [row.as_str(); 25].join(",")));
    let nested = format!("{}0{},", "{a:".repeat(100), "}".repeat(100));
    let objects = packed(format!("{{id:[{}0]}}", nested.repeat(650)));
    let fragments = [
        &format!("{full}\n"),
        &format!("{one_note}\n"),
        &format!("f-puzzles.com/?load={sukaku}\n"),
        &format!("sudokupad.app/scl{objects}\n{}", format!("#{}\n", "-".repeat(50_000)).repeat(4)),
    ];
    vec![Family::new("", &fragments.map(String::as_str), "")]
}

fn games() -> Vec<Family> {
    let game = |code: &str| format!(r#"["{GAME_ID}","{code}",[]],"#);
    let small = Puzzle::empty(Size::new(4).unwrap()).code();
    let fragments = ["0,", "[],    ", "0,\n    ", &game(&small), &game(&heaviest_code())];
    vec![Family::new(SAVE, &fragments, "0]}")]
}

fn events() -> Vec<Family> {
    let event = |action: &str| format!("[NEW,0,0,{action}],");
    let digits: Vec<usize> = (1..=25).collect();
    let notes = format!(r#"{{"notes":[[1,1],"corner",{digits:?},true]}}"#).replace(' ', "");
    let two_digits = r#"{"digit":[[1,1],1,3]},{"digit":[[1,1],2,3]},"#;
    let blank_checkpoint = event(r#"{"checkpoint":["",[25,[]]]}"#);
    let whole = [
        event("0"),
        blank_checkpoint.clone(),
        event(r#"{"checkpoint":["",[25,[{"digit":[[9,9],1,1]}]]]}"#),
        blank_checkpoint.repeat(2) + &event(r#"{"drop-checkpoint":OLD}"#),
        event(r#""hint""#) + &event(r#"{"delete":[[OLD]]}"#),
        event(&format!(r#"{{"edit":[[{notes}]]}}"#)) + &event(r#"{"undo":[OLD]}"#),
        event(r#"{"taught":[[1,1,1]]}"#),
    ];
    let inside = |opening: &str, fragments: &[&str], closing: &str| {
        let game = game_with(&[]);
        let opening = format!("{}[{},0,0,{opening}", game.opening, event_id(1));
        Family::new(&opening, fragments, &format!("{closing}],{}", game.closing))
    };
    vec![
        game_with(&whole.each_ref().map(String::as_str)),
        inside(r#"{"taught":["#, &["[1,1,1],"], "[1,1,1]]}"),
        inside(r#"{"edit":[["#, &[two_digits, &format!("{notes},")], &format!("{notes}]]}}")),
        inside(r#"{"undo":["#, &["OLD,"], &format!("{}]}}", event_id(1))),
    ]
}

/// Values that an error would quote, with an escape for each byte.
fn long_values() -> Vec<Family> {
    let game = game_with(&[]);
    let openings =
        [r#"{"removed":""#.to_owned(), format!("{SAVE}\""), format!("{}\"", game.opening)];
    let closings = ["\"}", "\"]}", "\"]]]}"];
    let family = |(opening, closing): (&String, _)| Family::new(opening, &["\x7f", "¤"], closing);
    let mut families: Vec<Family> = openings.iter().zip(closings).map(family).collect();
    families.push(Family::new(r#"{"grid":["#, &[r#"{"":{"":0}},"#, "0,"], "0]}"));
    families
}

fn xml() -> Vec<Family> {
    let small = r#"<game data=".321..3..4..21.."/>"#;
    let attributes: String = ('a'..='z').map(|name| format!(" {name}=''")).collect();
    let fragments = ["<game/>", "x<a/>", small, &format!("<a{attributes}/>"), "=", "&lt;"];
    let named = format!("<opensudoku><name>{}{}</name>", " ".repeat(100_000), "𝄞".repeat(120));
    let namespaces =
        |level| (0..60).map(|n| format!(" xmlns:n{level}x{n}='a'")).collect::<String>();
    let scopes: String = (0..14).map(|level| format!("<a{}>", namespaces(level))).collect();
    vec![
        Family::new(&named, &fragments, "</opensudoku>"),
        Family::new(
            &format!("<opensudoku>{scopes}"),
            &["<a xmlns='b'/>"],
            &format!("{}</opensudoku>", "</a>".repeat(14)),
        ),
        Family::new("<opensudoku><game data='version: 1 ", &["0|"], "'/></opensudoku>"),
    ]
}

/// Documents whose grids are found by their shape.
fn structured() -> Vec<Family> {
    let small = "[0,3,2,1,0,0,3,0,0,4,0,0,2,1,0,0],";
    let code = format!("\"{}\",", Puzzle::empty(largest()).code());
    let zeros = format!("[{}0],", "0,".repeat(2000));
    let nested = format!("[{}0],", "[[[[0]]]],".repeat(500));
    let members = format!("{{{}\"\":0}},", "\"\":0,".repeat(500));
    let json = ["0,", small, &zeros, &nested, &members, &code, "\".321..3..4..21..\","];
    let holes = format!("[{}],\n", ",".repeat(2000));
    let attributes: String = ('a'..='z').map(|name| format!(" {name}=''")).collect();
    vec![
        Family::new("{\"name\":\"A long title for each of them\",\"a\":[", &json, "0]}"),
        Family::new("a = [\n", &["(0,0),\n", &holes, "a=0\n"], "]"),
        Family::new(
            "<a>",
            &["<b/>", "<b c='.321..3..4..21..'/>", &format!("<b{attributes}/>")],
            "</a>",
        ),
        Family::new("", &["1\n", "1 1 1\n", "[\n", "1.......1.......1.\n"], ""),
    ]
}

/// Rules, which take far more memory than their notation, and their geometry more again.
fn variants() -> Vec<Family> {
    let size = Size::new(16).unwrap();
    let cages = size.cells().flat_map(|cell| (1..=3).map(move |n| Rule::cage([cell], Some(n))));
    let many_cages = Puzzle::blank(Rules::new(size, cages).unwrap()).code();
    let diagonal = Puzzle::blank(Rules::new(size, [Rule::rising_diagonal()]).unwrap());
    let candidate = size.cell(0).with(Digit::from_index(0));
    let (plain, sukaku) = (diagonal.code(), diagonal.with_removed([candidate]).code());
    let labels =
        "111122333112222333111222333444555666444555666444555666777888999777888999777888999";
    let lines = [
        format!("{many_cages}\n"),
        format!("{sukaku}\n"),
        format!("{}\n", "123456A<1".repeat(8) + "A<A<A<A<1"),
        format!("3x3::k:{}\n", (256..337).map(|n| format!("{n}:")).collect::<String>()),
        format!("SumoCueV1{}\n", "=1".repeat(79) + "=3+79"),
        format!("{}\n{labels}\n", ".".repeat(81)),
        "4x4x:zzzzzzzzzv\n".to_owned(),
        "3x2:zj\n".to_owned(),
        "3x3::k:\n1:\n".to_owned(),
        "diagonal: true\n2x2:p\n".to_owned(),
        "jigsaw_9x9\n".to_owned(),
    ];
    let games =
        [many_cages, sukaku, plain.clone()].map(|code| format!(r#"["{GAME_ID}","{code}",[]],"#));
    let cage = r#"{"sum":3,"cells":[0,1]},"#;
    let many: String = (0..900).map(|at| format!("[{},{}],", at / 30, 30 + at % 30)).collect();
    let grid = format!("\"{}\",", Puzzle::empty(Size::NINE).code());
    vec![
        Family::new("", &lines.each_ref().map(String::as_str), ""),
        Family::new(SAVE, &games.each_ref().map(String::as_str), "0]}"),
        Family::new("{\"a\":[", &[&format!("\"{plain}\","), "{\"killer\":[[0,1]]},"], "0]}"),
        Family::new("{\"cages\":[", &[cage], "[0,1]]}"),
        Family::new(&format!("{{\"cages\":[{many}[0,1]],\"puzzles\":["), &[&grid], "0]}"),
        Family::new(
            "<ksudoku><values>________________</values><graph type='custom'><sudokugroups/>",
            &["<clique>0</clique>", "<cage value='1'>0</cage>"],
            "</graph></ksudoku>",
        ),
    ]
}

/// The setters' rules. A clue outside a 16×16 grid takes a few bytes, and has thousands of cases.
fn marks() -> Vec<Family> {
    let size = Size::new(16).unwrap();
    let sides = (0..64).map(|side: usize| {
        let place = move |at: usize| if side < 32 { at } else { 15 - at };
        let cell =
            move |[line, at]: [usize; 2]| [Cell::new(line, at), Cell::new(at, line)][side % 2];
        (0..16).map(move |at| cell([side / 2 % 16, place(at)]))
    });
    let clues = sides.flat_map(|cells| {
        [(RuleKind::Sandwich, 59), (RuleKind::XSum, 68)]
            .map(|(kind, total)| Rule::new(kind, cells.clone()).with_number(total))
    });
    let between = (0..19).map(|at| Rule::new(RuleKind::Between, size.cells().skip(at).take(100)));
    let heavy = Puzzle::blank(Rules::new(size, clues.clone().chain(between)).unwrap());
    // As much as a proof takes on.
    let lighter = Puzzle::blank(Rules::new(size, clues.take(40)).unwrap());
    let [json, lighter] =
        [heavy.clone(), lighter].map(|it| format::write(Format::Fpuzzles, &it.into()).unwrap());
    let link = |json: &str| format!("f-puzzles.com/?load={}\n", lz_str::compress_to_base64(json));
    let row = "[{},{},{},{}]";
    let trunk = r#""R1C2","R1C3","#.repeat(5_000);
    let branches = r#",["R4C4","R4C3"]"#.repeat(9_000);
    let arrow = format!(
        r#"{{"grid":[{row},{row},{row},{row}],"arrow":[{{"cells":["R1C1"],"lines":[["R1C1",{trunk}"R4C4"]{branches}]}}]}}"#
    );
    let to_check = format!("\"solution\":\"{}\",\"ruleset\":", "1".repeat(256));
    let codes = [heavy.code(), largest_puzzle().code()];
    // Comments keep the number of proofs down.
    let padding = format!("#{}\n", "-".repeat(50_000)).repeat(6);
    let lines = [
        format!("{}\n", codes[0]),
        format!("{}\n", codes[1]),
        link(&json.replace("Normal", "Other")) + &padding,
        link(&json.replace("\"ruleset\":", &to_check)) + &padding,
        link(&lighter.replace("Normal", "Other")) + &padding + &padding,
        link(&arrow) + &padding,
    ];
    let games = codes.map(|code| format!(r#"["{GAME_ID}","{code}",[]],"#));
    vec![
        Family::new("", &lines.each_ref().map(String::as_str), ""),
        Family::new(SAVE, &games.each_ref().map(String::as_str), "0]}"),
    ]
}
