use ninefold::{
    text::{self, Format},
    variants,
};
use serde_json::json;

use crate::{cause, check, puzzle, support::*};

/// A solution with two cells in five left out.
fn clues(size: usize) -> Vec<u8> {
    let solution = check(&puzzle(size, json!({})).to_string()).values.unwrap();
    solution
        .into_iter()
        .enumerate()
        .map(|(cell, digit)| if (cell * 7 + cell / size) % 5 < 2 { 0 } else { digit })
        .collect()
}

fn rows(clues: &[u8], symbol: &dyn Fn(u8) -> String, blank: &str) -> Vec<Vec<String>> {
    let spelt = |&digit: &u8| if digit == 0 { blank.to_owned() } else { symbol(digit) };
    clues.chunks(clues.len().isqrt()).map(|row| row.iter().map(spelt).collect()).collect()
}

fn joined(rows: &[Vec<String>], between_cells: &str, between_rows: &str) -> String {
    Vec::from_iter(rows.iter().map(|row| row.join(between_cells))).join(between_rows)
}

fn layouts(clues: &[u8]) -> Vec<String> {
    let size = clues.len().isqrt();
    let number = |digit: u8| digit.to_string();
    let character = |digit: u8| char::from_digit(digit.into(), 36).unwrap().to_ascii_uppercase().to_string();
    let numbers = |blank| rows(clues, &number, blank);
    let characters = |blank| rows(clues, &character, blank);
    let labelled: Vec<Vec<String>> =
        numbers(".").into_iter().zip(1..).map(|(row, n): (_, u8)| [vec![n.to_string()], row].concat()).collect();
    let mut texts = vec![
        joined(&numbers("0"), " ", "\n"),
        joined(&numbers("."), "  ", "\r\n\r\n"),
        joined(&numbers("-1"), "\t", "\n"),
        joined(&numbers(""), ",", "\n"),
        format!("Sunday{0}\n{0}\n{1}\n", ",".repeat(size - 1), joined(&numbers(""), ",", "\n")),
        format!("{1}\n{0}\n{0}\n", ";".repeat(size - 1), joined(&numbers(""), ";", "\n").replace(";3;", ";3E+00;")),
        joined(&numbers("0"), ",", ","),
        joined(&characters("."), "", ""),
        joined(&characters("0"), "", "\n"),
        joined(&characters("_"), " ", "\n"),
        format!("Puzzle 3: {} (hard)", joined(&characters("."), "", "")),
        format!("1\n{}\n", joined(&characters("."), "", "\n")),
        format!("{size}\n{}\n", joined(&numbers("0"), " ", "\n")),
        format!("Sunday's puzzle\n\n{}\n\nGood luck!", joined(&numbers("."), " ", "\n")),
        format!("{}\n{}", Vec::from_iter((1..=size).map(|n| n.to_string())).join(" "), joined(&labelled, " ", "\n")),
        format!("| {} |", joined(&numbers(" "), " | ", " |\n| ")),
        format!("[[{}]]", joined(&numbers("0"), ", ", "],\n [")),
        format!("[{}]", joined(&numbers("null"), ",", ",")),
        format!("int grid[{size}][{size}] = {{\n  {{{}}}\n}};", joined(&numbers("0"), ", ", "},\n  {")),
        serde_json::to_string_pretty(&json!({ "id": 4, "board": characters(".") })).unwrap(),
        json!(Vec::from_iter(characters(".").iter().map(|row| row.concat()))).to_string(),
        format!("<table><tr><td>{}</td></tr></table>", joined(&numbers(""), "</td><td>", "</td></tr>\n<tr><td>")),
    ];
    let record = &text::read(&texts[0])[0];
    let formats = [
        Format::Line,
        Format::Rows,
        Format::Grid,
        Format::Acm,
        Format::Json,
        Format::Csv,
        Format::Tsv,
        Format::Spaced,
        Format::Fpuzzles,
    ];
    texts.extend(formats.map(|to| variants::convert(record, to).unwrap()));
    if size > 9 {
        texts.push(joined(&rows(clues, &|digit| char::from(b'A' + digit - 1).to_string(), "-"), "", "\n"));
        texts.push(joined(&rows(clues, &|digit| char::from(b'a' + digit - 1).to_string(), "."), "", ""));
        texts.push(joined(&rows(clues, &|digit| format!("{digit:02}"), "00"), "", ""));
    }
    if size > 10 {
        texts.push(joined(&rows(clues, &|digit| character(digit - 1), "."), " ", "\n"));
    }
    texts
}

#[test]
fn other_sizes_come_in_the_layouts_that_nine_does() {
    let mut misread = Vec::new();
    for size in [4, 6, 8, 10, 12, 16, 25] {
        // With its labels, this one is as wide as a 9×9 grid.
        let is_unclear = |text: &String| size == 8 && text.starts_with("1 2 3 4 5 6 7 8\n");
        let texts = Vec::from_iter(layouts(&clues(size)).into_iter().filter(|text| !is_unclear(text)));
        let in_fpuzzles = |text: &str| {
            Vec::from_iter(text::read(text).iter().map(|record| variants::convert(record, Format::Fpuzzles)))
        };
        let expected = in_fpuzzles(&texts[0]);
        assert_eq!(check(&texts[0]).size, size);
        for text in texts.iter().filter(|text| in_fpuzzles(text) != expected) {
            let causes = Vec::from_iter(
                text::read(text).into_iter().map(|record| record.puzzle.err().map(|error| error.to_string())),
            );
            misread.push(format!("{size}: {:.120}\n=> {:.150}", text, format!("{causes:?}")));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn they_are_answered_in_kind() {
    let clues = clues(16);
    let solution = check(&layouts(&clues)[0]).values.unwrap();
    let forms: [fn(&[u8]) -> String; 5] = [
        |grid| joined(&rows(grid, &|digit| char::from(b'A' + digit - 1).to_string(), "-"), "", "\n"),
        |grid| joined(&rows(grid, &|digit| format!("{:x}", digit - 1), "."), "", ""),
        |grid| joined(&rows(grid, &|digit| digit.to_string(), ""), ";", "\n"),
        |grid| joined(&rows(grid, &|digit| digit.to_string(), "0"), ",", ","),
        |grid| format!("[[{}]]", joined(&rows(grid, &|digit| digit.to_string(), "0"), ",", "],[")),
    ];
    for form in forms {
        assert_eq!(variants::solve(&text::read(&form(&clues))[0], None).unwrap(), form(&solution));
    }
}

#[test]
fn sizes_mix_in_one_text() {
    let [small, large] = [4, 16].map(|size| layouts(&clues(size)));
    let text =
        format!("{}\n{}\n{}\n\n{}\n{}\n{CLASSIC}\n{}", small[5], small[5], small[0], large[6], large[6], large[5]);
    let sizes = Vec::from_iter(text::read(&text).iter().map(|record| variants::check(record).size));
    assert_eq!(sizes, [4, 4, 4, 16, 16, 9, 16]);
}

#[test]
fn walls_may_show_tall_boxes() {
    let tall = "1 . | . . | . .\n. . | 1 . | . .\n. . | . . | 1 .\n. 1 | . . | . .\n. . | . 1 | . .\n. . | . . | . 1";
    assert_eq!(check(tall).rules, [""; 0]);
    assert!(check(tall).values.is_some() && check(&tall.replace("| ", "")).values.is_none());
}

#[test]
fn a_fault_is_named_with_the_size_that_was_meant() {
    let [six, sixteen] = [6, 16].map(|size| joined(&rows(&clues(size), &|digit| digit.to_string(), "."), " ", "\n"));
    for (text, expected) in [
        (six.rsplit_once('\n').unwrap().0.to_owned(), "5 rows, 6 needed"),
        (six.replacen(". ", "", 1), "row 1 has 5 cells, 6 needed"),
        (six.replacen('.', "7", 1), "row 1, column 1 holds no digit of a 6x6 grid"),
        (sixteen.rsplit_once('\n').unwrap().0.to_owned(), "15 rows, 16 needed"),
        (sixteen.replacen('\n', " .\n", 2).replacen(" .\n", "\n", 1), "line 2: row 2 has 17 cells, 16 needed"),
        (sixteen.replace(' ', ",").replace('.', "").replacen(",2,", ",n/a,", 1), "row 1, column 2 holds no digit"),
        (sixteen.replacen('.', "17", 1), "no digit of a 16x16 grid"),
    ] {
        assert!(cause(&text).contains(expected), "{text}\n=> {}", cause(&text));
    }
}

/// A grid with one cell replaced, in each layout that gives a cell a field of its own.
fn with_field(size: usize, (row, column): (usize, usize), field: &str) -> Vec<String> {
    let clues = clues(size);
    let fields = |blank| {
        let mut rows = rows(&clues, &|digit| digit.to_string(), blank);
        rows[row][column] = field.to_owned();
        rows
    };
    vec![
        joined(&fields(""), ",", "\n"),
        joined(&fields("0"), "\t", "\n"),
        format!("Sunday's puzzle\n{}\nGood luck!", joined(&fields("."), " ", "\n")),
        format!("| {} |", joined(&fields(" "), " | ", " |\n| ")),
        json!(fields(".")).to_string(),
        serde_json::to_string_pretty(&json!({ "board": fields("") })).unwrap(),
    ]
}

fn places(size: usize) -> [(usize, usize); 4] {
    [(0, 0), (0, 2), (2, 0), (size - 1, size - 1)]
}

#[test]
fn a_field_that_is_no_cell_is_named_by_its_place_at_every_size() {
    for size in [4, 6, 8, 9, 12, 16] {
        let what = if size == 9 { "something other".to_owned() } else { format!("no digit of a {size}x{size} grid") };
        for (row, column) in places(size) {
            let expected = format!("row {}, column {} holds {what}", row + 1, column + 1);
            for field in ["N/A", "#N/A", "unknown", "3.5"] {
                for text in with_field(size, (row, column), field) {
                    let records = text::read(&text);
                    assert_eq!(records.len(), 1, "{text}");
                    let error = records[0].puzzle.as_ref().unwrap_err();
                    assert!(error.to_string().contains(&expected), "{text}\n=> {error}");
                    assert_eq!(json!(error)["cells"], json!([row * size + column]), "{text}");
                }
            }
        }
    }
}

#[test]
fn nan_is_a_blank_at_every_size() {
    for size in [4, 6, 8, 9, 12, 16] {
        for place in places(size) {
            let line = |text: &str| variants::convert(&text::read(text)[0], Format::Line).unwrap();
            let expected = line(&with_field(size, place, "")[0]);
            for text in with_field(size, place, "NaN") {
                assert_eq!(line(&text), expected, "{text}");
            }
        }
    }
}

#[test]
fn a_line_with_a_word_is_no_row_of_a_whole_grid_beside_it() {
    let grid = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4";
    for text in [format!("Level 1 2 3\n{grid}"), format!("{grid}\nLevel 1 2 3")] {
        assert_eq!(text::read(&text).len(), 1, "{text}");
        assert_eq!(check(&text).puzzle, "1.....2..3.....4", "{text}");
    }
}

#[test]
fn a_classic_line_that_was_cut_short_is_no_small_grid() {
    for length in [16, 25, 36, 49, 64] {
        let short = &"1..2.3..4".repeat(9)[..length];
        let records = text::read(&format!("{CLASSIC}\n{short}\n{CLASSIC}"));
        assert!(records[1].puzzle.as_ref().unwrap_err().to_string().contains(&format!("{length} cells, 81 needed")));
    }
}

#[test]
fn words_among_a_sheets_rows_do_not_shift_the_grid() {
    let rows = ["1,,,", ",,2,", ",3,,", ",,,4"];
    for separator in [",", "\t"] {
        let sheet = |lines: &[&str]| lines.join("\n").replace(',', separator);
        let cut = sheet(&[rows[0], "My title,,,", ",,,", rows[1], rows[2], rows[3]]);
        assert_eq!(crate::cause(&cut), "line 1: 5 rows, 4 needed");
        let titled = sheet(&["My title,,,", ",,,", rows[0], rows[1], rows[2], rows[3]]);
        assert_eq!(crate::check(&titled).puzzle, "1.....2..3.....4");
    }
}
