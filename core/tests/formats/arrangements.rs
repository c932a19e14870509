//! Text that is not simply one grid in rows, and that could be taken for another puzzle.

use nonet_core::format::Fault;
use nonet_testkit::plain;

use crate::{OTHER, PUZZLE, assert_reads, assert_refused, grid, rows};

const SMALL: &str = "1.....31..4..4.3";

fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().map(|part| part + "\n").collect()
}

#[test]
fn rows_may_be_numbered_ended_or_typeset() {
    let labels: [fn(usize) -> String; 6] = [
        |n| format!("{n}: "),
        |n| format!("{n}. "),
        |n| format!("  {}   ", n - 1),
        |n| format!("Row {n}: "),
        |n| format!("r{n}\t"),
        |n| format!("{} ", char::from(b'@' + n as u8)),
    ];
    for (label, separator) in labels.into_iter().flat_map(|label| [(label, ""), (label, " ")]) {
        let text =
            lines(rows(PUZZLE, ".", separator).iter().zip(1..).map(|(row, n)| label(n) + row));
        assert_reads(&text.repeat(2), &[PUZZLE, PUZZLE]);
        assert_reads(&format!("param g: 1 2 3 4 5 6 7 8 9 :=\n{text};\n"), &[PUZZLE]);
    }
    let each = |blank, separator, before: &str, after: &str| {
        lines(rows(PUZZLE, blank, separator).iter().map(|row| format!("{before}{row}{after}")))
    };
    assert_reads(&each("-", ",", "", ";"), &[PUZZLE]);
    assert_reads(
        &format!("\\begin{{sudoku}}\n{}\\end{{sudoku}}", each("", "|", "|", "|.")),
        &[PUZZLE],
    );
    assert_reads(
        &format!(
            "\\begin{{tabular}}{{|c|c|}}\n\\hline\n{}\\end{{tabular}}",
            each("", " & ", "", " \\\\\n\\hline")
        ),
        &[PUZZLE],
    );
}

#[test]
fn a_first_column_that_counts_is_still_cells() {
    let line: String = "12345678.".chars().map(|first| format!("{first}........")).collect();
    assert_reads(&grid(&line, ".", " "), &[&line]);
}

#[test]
fn missing_values_and_floats_are_cells() {
    for blank in ["NA", "NaN", "None", "null"] {
        assert_reads(&grid(PUZZLE, blank, ","), &[PUZZLE]);
        assert_reads(&grid(PUZZLE, blank, " "), &[PUZZLE]);
    }
    for point in [".", ".000", ".000000000000000000e+00"] {
        assert_reads(
            &lines(rows(PUZZLE, "0", &format!("{point} ")).into_iter().map(|row| row + point)),
            &[PUZZLE],
        );
    }
    assert_refused(&grid(PUZZLE, "foo", ","), Fault::NoPuzzle, "not a puzzle");
    assert_refused(&grid(PUZZLE, "-55", " "), Fault::Malformed, "row 1, column 5 holds \"-55\"");
}

#[test]
fn triples_give_row_column_and_digit() {
    for (line, first, separator) in
        [(PUZZLE, 1, " "), (PUZZLE, 0, ","), (SMALL, 1, " "), (SMALL, 0, "\t")]
    {
        let side = line.len().isqrt();
        let clues = line.char_indices().filter(|&(_, digit)| digit != '.');
        let triples: Vec<String> = clues
            .map(|(i, digit)| {
                format!("{}{separator}{}{separator}{digit}", i / side + first, i % side + first)
            })
            .collect();
        assert_reads(&format!("row,col,value\n{}", triples.join(" \n") + " "), &[line]);
        assert_reads(&format!("B = [{}];", triples.join(";\n")), &[line]);
        assert_reads(&format!("[({})]", triples.join("), (")), &[line]);
    }
    assert_reads("value,col,row\n1,1,1\n3,3,2\n1,4,2\n4,3,3\n4,2,4\n3,4,4\n", &[SMALL]);
    assert_refused(
        "1 1 1\n2 2 2\n3 3 3\n1 1 4\n",
        Fault::Malformed,
        "row 1, column 1 is listed with two",
    );
}

#[test]
fn a_line_may_be_wrapped_or_have_a_cell_on_each_line() {
    for width in [1, 27, 40, 72, 80] {
        let zeros = PUZZLE.replace('.', "0");
        let text =
            lines(zeros.as_bytes().chunks(width).map(|part| String::from_utf8_lossy(part).into()));
        assert_reads(&text.repeat(2), &[PUZZLE, PUZZLE]);
    }
}

#[test]
fn a_table_may_have_other_columns_beside_its_81() {
    let cells = |line: &str| rows(line, "0", ",").join(",");
    let names: Vec<String> = (0..81).map(|index| format!("c{index}")).collect();
    let solution = cells(&plain::unique_solution(PUZZLE).unwrap());
    assert_reads(
        &format!("id,{}\n1,{}\n2,{}\n", names.join(","), cells(PUZZLE), cells(OTHER)),
        &[PUZZLE, OTHER],
    );
    let margin = ",".repeat(81);
    assert_reads(
        &format!(
            "Report{margin}\n{margin}\nid,{}\n1,{}\n{margin}\n",
            names.join(","),
            cells(OTHER)
        ),
        &[OTHER],
    );
    assert_reads(&format!("{},level\n{},3\n", names.join(","), cells(OTHER)), &[OTHER]);
    assert_reads(&format!("1,{0}\n417,{0},easy\n{0},{solution}\n", cells(PUZZLE)), &[PUZZLE; 3]);
    assert_refused(&format!("1,{}", cells(OTHER)), Fault::Ambiguous, "which 81 of the 82 columns");
}

#[test]
fn a_long_list_of_candidates_is_no_header() {
    let gone: Vec<String> =
        (0..80).map(|index| format!("1{}{}", index / 9 + 1, index % 9 + 1)).collect();
    for last in ["299", "298 299", "297 298 299"] {
        assert_reads(&format!(":0000:x:{PUZZLE}:{} {last}::", gone.join(" ")), &[PUZZLE]);
    }
}

#[test]
fn a_count_and_an_end_are_not_puzzles() {
    assert_reads(&format!("6\n{}", (grid(PUZZLE, "0", "") + "\n").repeat(6)), &[PUZZLE; 6]);
    assert_reads(&format!("49151\n{PUZZLE}\n{OTHER}\nend\n"), &[PUZZLE, OTHER]);
}

#[test]
fn grids_may_stand_side_by_side() {
    for (separator, gap) in [("", " "), ("", "   "), (" ", "    "), (" ", "\t")] {
        let pairs = rows(PUZZLE, ".", separator).into_iter().zip(rows(OTHER, ".", separator));
        assert_reads(&lines(pairs.map(|(left, right)| left + gap + &right)), &[PUZZLE, OTHER]);
    }
}

#[test]
fn four_small_grids_are_not_one_large_one() {
    let pair = lines(rows(SMALL, ".", "").iter().map(|row| format!("{row}    {row}")));
    assert_reads(&format!("{pair}\n{pair}"), &[SMALL; 4]);
}

#[test]
fn a_booklets_answers_are_not_puzzles() {
    let solution = plain::unique_solution(PUZZLE).unwrap();
    let [first, second, answer] = [PUZZLE, OTHER, &solution].map(|line| grid(line, ".", ""));
    assert_reads(&format!("No. 1\n{first}\nNo. 2\n{second}\nNo. 1\n{answer}"), &[PUZZLE, OTHER]);
    assert_reads(&format!("{PUZZLE}\n{OTHER}\nAnswers\n{solution}\n"), &[PUZZLE, OTHER]);
}

#[test]
fn tall_boxes_are_regions_and_samurai_is_refused_by_name() {
    let tall = ["5.|6.|.2", "..|..|5.", "..|..|.6", "--+--+--", "..|..|2.", ".4|.3|..", "13|..|.."]
        .join("\n");
    for text in [
        tall.clone(),
        tall.replace('|', " "),
        tall.replace('|', ""),
        tall.replace("--+--+--\n", ""),
    ] {
        let regions = crate::map_of(&crate::puzzle_of(&text), nonet_core::grid::RuleKind::Region);
        assert_eq!(regions, "aabbcc".repeat(3) + &"ddeeff".repeat(3));
    }
    let row = |cells: usize| "1".to_owned() + &".".repeat(cells - 1);
    let bands = [format!("{0}   {0}", row(9)), row(21), format!("      {}", row(9))];
    let samurai =
        lines([0, 0, 1, 2, 1, 0, 0].into_iter().flat_map(|band| vec![bands[band].clone(); 3]));
    assert_refused(&samurai, Fault::Unsupported, "overlapping grids");
}
