use std::str::FromStr;

use super::{
    Written,
    formats::fpuzzles,
    notation::{self, Notation},
};
use crate::{
    Error,
    error::choose_by_name,
    grid::Grid,
    variant::{self, geometry::Square},
};

/// A way to write one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// 81 characters, with `.` for a blank.
    Line,
    /// Nine lines of nine characters, with `.` for a blank.
    Rows,
    /// Nine lines of nine digits, with `0` for a blank.
    Acm,
    /// Nine rows with borders around the boxes.
    Grid,
    /// Nine rows of fields with this separator. A blank is an empty field.
    Table(char),
    /// A JSON array on one line.
    Json {
        /// How the cells are grouped.
        shape: JsonShape,
        /// Whether cells are strings, with `"."` for a blank, or numbers, with `0`.
        quoted: bool,
    },
    /// Nine rows with a space between each two cells, and `0` for a blank.
    Spaced,
    /// The JSON of f-puzzles, on one line.
    Fpuzzles,
}

/// How a JSON array groups its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JsonShape {
    /// Nine arrays of nine cells.
    Board,
    /// 81 cells.
    Flat,
    /// Nine strings of nine characters.
    Rows,
}

/// A layout that can be asked for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Format {
    /// 81 characters
    Line,
    /// Nine lines of nine characters
    Rows,
    /// Nine rows with borders
    Grid,
    /// A count, then nine lines of nine digits for each puzzle
    Acm,
    /// LeetCode's board
    Json,
    /// Nine rows with commas
    Csv,
    /// Nine rows with tabs
    Tsv,
    /// Nine rows with spaces
    Spaced,
    /// The JSON of f-puzzles, which also holds a variant's rules
    Fpuzzles,
}

impl Format {
    /// How each grid is written.
    pub fn layout(self) -> Layout {
        match self {
            Self::Line => Layout::Line,
            Self::Rows => Layout::Rows,
            Self::Grid => Layout::Grid,
            Self::Acm => Layout::Acm,
            Self::Json => Layout::Json { shape: JsonShape::Board, quoted: true },
            Self::Csv => Layout::Table(','),
            Self::Tsv => Layout::Table('\t'),
            Self::Spaced => Layout::Spaced,
            Self::Fpuzzles => Layout::Fpuzzles,
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        use Format::*;
        let formats = [
            ("line", Line),
            ("rows", Rows),
            ("grid", Grid),
            ("acm", Acm),
            ("json", Json),
            ("csv", Csv),
            ("tsv", Tsv),
            ("spaced", Spaced),
            ("fpuzzles", Fpuzzles),
        ];
        choose_by_name(name, &formats)
    }
}

/// The text that a layout puts around and between the cells.
struct Frame<'a> {
    start: &'a str,
    between_cells: &'a str,
    between_boxes: &'a str,
    between_rows: &'a str,
    between_bands: &'a str,
    end: &'a str,
}

impl<'a> Frame<'a> {
    fn plain(start: &'a str, between_cells: &'a str, between_rows: &'a str, end: &'a str) -> Self {
        Self { start, between_cells, between_boxes: between_cells, between_rows, between_bands: between_rows, end }
    }
}

impl Layout {
    /// Appends a grid, with no line end after it.
    pub fn write(self, grid: &Grid, out: &mut String) {
        match self {
            Self::Line => out.push_str(as_text(&grid.to_ascii(b'.'))),
            Self::Rows | Self::Acm => {
                let mut lines = [b'\n'; 89];
                let cells = grid.to_ascii(if self == Self::Acm { b'0' } else { b'.' });
                lines.chunks_mut(10).zip(cells.chunks(9)).for_each(|(line, row)| line[..9].copy_from_slice(row));
                out.push_str(as_text(&lines));
            }
            Self::Fpuzzles => self.write_any(&variant::Puzzle::from(&(*grid).into()).into(), out),
            _ => self.write_cells(&grid.numbers(), &["1", "2", "3", "4", "5", "6", "7", "8", "9"], 3, "", out),
        }
    }

    /// The same for a puzzle of any size. Only f-puzzles has room for more than its clues.
    pub(crate) fn write_any(self, Written { puzzle, notation }: &Written, out: &mut String) {
        if self == Self::Fpuzzles {
            return out.push_str(&serde_json::Value::Object(fpuzzles::write(puzzle)).to_string());
        }
        let is_side_by_side = self == Self::Line && notation.joint.is_empty()
            || matches!(self, Self::Json { shape: JsonShape::Rows, .. });
        let Notation { symbols, joint } = if is_side_by_side { notation.compact() } else { notation.clone() };
        let joint = if self != Self::Line && !notation.is_even() { " " } else { joint };
        let is_boxed =
            |&height: &usize| puzzle.size.is_multiple_of(height) && puzzle.regions == Square(puzzle.size).boxes(height);
        let box_height = (2..puzzle.size).find(is_boxed).unwrap_or(puzzle.size);
        self.write_cells(&puzzle.clues, &Vec::from_iter(symbols.iter().map(String::as_str)), box_height, joint, out);
    }

    /// `joint` parts the cells of the layouts that have nothing else between them.
    fn write_cells(self, digits: &[u8], symbols: &[&str], box_height: usize, joint: &str, out: &mut String) {
        let size = symbols.len();
        let box_width = if box_height == size { size } else { size / box_height };
        let widest = symbols.iter().map(|symbol| symbol.chars().count()).max().unwrap_or(1);
        let zero = if symbols.contains(&"0") { "." } else { "0" };
        let is_numeric =
            zero == "0" && symbols.iter().all(|symbol| symbol.parse::<u8>().is_ok() && !symbol.starts_with('0'));
        let dot = notation::blank_beside(symbols[0]);
        let rule = || format!("{}+", format!("+{}", "-".repeat(box_width * (widest + 1) + 1)).repeat(size / box_width));
        let borders = (self == Self::Grid)
            .then(|| [format!("{}\n| ", rule()), format!(" |\n{}\n| ", rule()), format!(" |\n{}", rule())]);
        let mut separator = [0; 4];
        let (blank, frame) = match (self, &borders) {
            (_, Some([start, between_bands, end])) => (
                ".",
                Frame { start, between_cells: " ", between_boxes: " | ", between_rows: " |\n| ", between_bands, end },
            ),
            (Self::Rows, _) => (dot, Frame::plain("", joint, "\n", "")),
            (Self::Acm, _) => (zero, Frame::plain("", joint, "\n", "")),
            (Self::Spaced, _) => (zero, Frame::plain("", " ", "\n", "")),
            (Self::Table(character), _) => ("", Frame::plain("", character.encode_utf8(&mut separator), "\n", "")),
            (Self::Json { shape, quoted }, _) => match (shape, quoted || !is_numeric) {
                (JsonShape::Rows, _) => (".", Frame::plain("[\"", "", "\",\"", "\"]")),
                (JsonShape::Board, true) => (".", Frame::plain("[[\"", "\",\"", "\"],[\"", "\"]]")),
                (JsonShape::Board, false) => ("0", Frame::plain("[[", ",", "],[", "]]")),
                (JsonShape::Flat, true) => (".", Frame::plain("[\"", "\",\"", "\",\"", "\"]")),
                (JsonShape::Flat, false) => ("0", Frame::plain("[", ",", ",", "]")),
            },
            _ => (dot, Frame::plain("", joint, joint, "")),
        };
        for (row, digits) in digits.chunks(size).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                out.push_str(match (row, column) {
                    (0, 0) => frame.start,
                    (_, 0) if row % box_height == 0 => frame.between_bands,
                    (_, 0) => frame.between_rows,
                    _ if column % box_width == 0 => frame.between_boxes,
                    _ => frame.between_cells,
                });
                let symbol = if digit == 0 { blank } else { symbols[usize::from(digit) - 1] };
                if widest > symbol.len() && matches!(self, Self::Grid | Self::Rows) {
                    out.push(' ');
                }
                out.push_str(symbol);
            }
        }
        out.push_str(frame.end);
    }
}

fn as_text(ascii: &[u8]) -> &str {
    str::from_utf8(ascii).expect("grids are written in ASCII")
}
