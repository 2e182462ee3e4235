//! Writing puzzles and their solutions.

use ninefold_model::{
    Error, ErrorCode, Puzzle,
    general::{Board, General, HOLE, Notation, Stencil, blank_beside},
    grid::{Classic, Grid},
};

use crate::{Format, JsonShape, Layout, formats::fpuzzles, overlapping};

/// Appends a puzzle in a format, unless that has no room for its rules.
pub fn write_puzzle(puzzle: &Puzzle, to: Format, out: &mut String) -> Result<(), Error> {
    if let (Puzzle::Classic(classic, None), false) = (puzzle, to == Format::Fpuzzles) {
        to.layout().write(&classic.clues, out);
        return Ok(());
    }
    let general = puzzle.general();
    let has_unusual_boxes = general.box_height().is_some_and(|height| height != general.board.usual_box_height());
    let lost = match general.kind_names() {
        _ if to == Format::Fpuzzles => None,
        Some(rules) => Some(phrase!("error.rulesLost", rules = rules)),
        None if overlapping::would_be_misread(&general) => Some(phrase!("error.layoutLost")),
        None => (has_unusual_boxes && to != Format::Grid).then(|| phrase!("error.boxesLost")),
    };
    if let Some(cause) = lost {
        return Err(Error::new(ErrorCode::Parse, cause));
    }
    write_filled(&general, &general.clues, to.layout(), out);
    Ok(())
}

/// Appends these digits in a puzzle's symbols. F-puzzles keeps the clues, and has a place for a solution.
pub fn write_filled(puzzle: &General, digits: &[u8], layout: Layout, out: &mut String) {
    if layout == Layout::Fpuzzles {
        let mut solved = puzzle.clone();
        solved.about.notation = None;
        if digits != puzzle.clues {
            solved.about.solution = Some(digits.to_vec());
        }
        return out.push_str(&fpuzzles::export(&solved));
    }
    if let (Layout::Own, Some(stencil)) = (layout, &puzzle.about.stencil) {
        return out.push_str(filled(stencil, digits).trim_end_matches('\n'));
    }
    let layout = if layout == Layout::Own { Layout::Rows } else { layout };
    let notation = puzzle.notation();
    let is_side_by_side = layout == Layout::Line && notation.joint.is_empty()
        || matches!(layout, Layout::Json { shape: JsonShape::Rows, .. });
    let Notation { symbols, joint } = if is_side_by_side { notation.compact() } else { Notation::clone(&notation) };
    let joint = if layout != Layout::Line && !notation.is_even() { " " } else { &joint };
    let box_height = puzzle.box_height().filter(|&height| height > 1).unwrap_or(puzzle.board.digits);
    layout.write_cells(
        puzzle.board,
        digits,
        &Vec::from_iter(symbols.iter().map(String::as_str)),
        box_height,
        joint,
        out,
    );
}

fn filled(Stencil { text, gaps }: &Stencil, digits: &[u8]) -> String {
    let (mut filled, mut written) = (String::new(), 0);
    for &(place, cell) in gaps {
        filled.push_str(&text[written..place]);
        filled.push(char::from(b'0' + digits[cell]));
        written = place;
    }
    filled + &text[written..]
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
            Self::Fpuzzles => out.push_str(&fpuzzles::write(&Puzzle::from(Classic::from(*grid)).general())),
            _ => self.write_plain(grid, out),
        }
    }

    /// For any layout but that of f-puzzles, whose writer is large.
    #[doc(hidden)]
    pub fn write_plain(self, grid: &Grid, out: &mut String) {
        match self {
            Self::Line => out.push_str(as_text(&grid.to_ascii(b'.'))),
            Self::Rows | Self::Own | Self::Acm => {
                let mut lines = [b'\n'; 89];
                let cells = grid.to_ascii(if self == Self::Acm { b'0' } else { b'.' });
                lines.chunks_mut(10).zip(cells.chunks(9)).for_each(|(line, row)| line[..9].copy_from_slice(row));
                out.push_str(as_text(&lines));
            }
            Self::Spaced => {
                let (mut lines, cells) = ([b' '; 162], grid.to_ascii(b'0'));
                for (cell, &digit) in cells.iter().enumerate() {
                    lines[2 * cell] = digit;
                }
                (0..9).for_each(|row| lines[18 * row + 17] = b'\n');
                out.push_str(as_text(&lines[..161]));
            }
            _ => self.write_cells(
                Board::CLASSIC,
                &grid.numbers(),
                &["1", "2", "3", "4", "5", "6", "7", "8", "9"],
                3,
                "",
                out,
            ),
        }
    }

    /// `joint` parts the cells of the layouts that have nothing else between them.
    fn write_cells(
        self,
        board: Board,
        digits: &[u8],
        symbols: &[&str],
        box_height: usize,
        joint: &str,
        out: &mut String,
    ) {
        let size = symbols.len();
        let box_width = if box_height == size { size } else { size / box_height };
        let widest = symbols.iter().map(|symbol| symbol.chars().count()).max().unwrap_or(1);
        let zero = if symbols.contains(&"0") { "." } else { "0" };
        let is_numeric =
            zero == "0" && symbols.iter().all(|symbol| symbol.parse::<u8>().is_ok() && !symbol.starts_with('0'));
        let dot = blank_beside(symbols[0]);
        let rule =
            || format!("{}+", format!("+{}", "-".repeat(box_width * (widest + 1) + 1)).repeat(board.width / box_width));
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
        let hole = if matches!(self, Self::Json { .. }) && blank == "0" { blank } else { HOLE };
        for (row, digits) in digits.chunks(board.width).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                out.push_str(match (row, column) {
                    (0, 0) => frame.start,
                    (_, 0) if row % box_height == 0 => frame.between_bands,
                    (_, 0) => frame.between_rows,
                    _ if column % box_width == 0 => frame.between_boxes,
                    _ => frame.between_cells,
                });
                let symbol = match digit {
                    0 if board.has(row * board.width + column) => blank,
                    0 => hole,
                    _ => symbols[usize::from(digit) - 1],
                };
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
