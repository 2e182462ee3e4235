//! The ways to write a grid, and the names by which they are asked for.

use std::str::FromStr;

use ninefold_model::{Error, choose_by_name};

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
    /// Overlapping grids, laid out just as their text had them. For any other grid it is `Rows`.
    Own,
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
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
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
    /// A link that opens the puzzle in SudokuPad
    Sudokupad,
}

impl Format {
    #[doc(hidden)]
    pub fn holds_rules(self) -> bool {
        matches!(self, Self::Fpuzzles | Self::Sudokupad)
    }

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
            Self::Fpuzzles | Self::Sudokupad => Layout::Fpuzzles,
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
            ("sudokupad", Sudokupad),
        ];
        choose_by_name(name, &formats)
    }
}
