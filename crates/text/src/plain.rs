//! Classic puzzles in the few forms that programs write, for the modules that are too small to hold the reader.
//! Nothing here guesses: a text is what the reader would make of it, or it is refused.

use ninefold_model::{
    Error,
    grid::{Classic, Digit, Grid},
};

use crate::{
    JsonShape, Layout,
    ledger::{Gaps, completes},
    limit::{MAX_BYTES, too_many_bytes},
    marks,
    overlapping::blocks,
    symbols::{is_cell, is_clue},
};

/// A number of more digits is no count.
const LONGEST_COUNT: usize = 7;

pub struct Clues {
    /// Where they start, from 1.
    pub line: usize,
    pub layout: Layout,
    pub grid: Grid,
    pub follows_gap: bool,
}

/// What the page writes: 81 digits and dots, or 729 that are pencil marks.
pub fn read_cells(text: &[u8]) -> Option<Classic> {
    match text.try_into() {
        Ok(cells) => Some(Grid::from_ascii(cells)?.into()),
        Err(_) if text.len() == marks::LENGTH => marks::read(text).ok(),
        Err(_) => None,
    }
}

/// Lines, rows, a judge's batches and JSON boards.
pub fn read(text: &[u8]) -> Result<Vec<Clues>, Error> {
    if text.len() > MAX_BYTES {
        return Err(too_many_bytes());
    }
    let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
    let mut found = Found::default();
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).zip(1..);
    for (line, number) in lines {
        if line.is_empty() {
            found.gaps.add(number);
            continue;
        }
        // An indented board starts with its first row.
        if found.pending.is_empty() || (found.pending == b"[" && line[0] == b'[') {
            found.line = number;
        }
        found.take(line).ok_or_else(|| refusal(number))?;
    }
    let is_whole = found.pending.is_empty() && found.promised.unwrap_or(0) == 0 && !found.puzzles.is_empty();
    if is_whole && !found.is_samurai() { Ok(found.puzzles) } else { Err(refusal(found.line.max(1))) }
}

fn refusal(line: usize) -> Error {
    Error::parse(line, phrase!("read.notPlain"))
}

#[derive(Default)]
struct Found {
    puzzles: Vec<Clues>,
    /// The rows or the JSON of a puzzle that is not yet whole, without spaces, and its first line.
    pending: Vec<u8>,
    line: usize,
    /// How many more a batch's count has promised.
    promised: Option<usize>,
    /// That of the first row that has a clue, or else of the first.
    is_spaced: bool,
    gaps: Gaps,
}

impl Found {
    /// The reader takes five drawn grids that share their boxes for one puzzle.
    fn is_samurai(&self) -> bool {
        let mut digits = [0; blocks::GRIDS * 81];
        for (block, clues) in digits.as_chunks_mut().0.iter_mut().zip(&self.puzzles) {
            *block = if clues.layout == Layout::Line { [0; 81] } else { clues.grid.numbers() };
        }
        self.puzzles.len() == blocks::GRIDS && self.promised.is_none() && blocks::order(&digits).is_some()
    }

    fn take(&mut self, line: &[u8]) -> Option<()> {
        if self.pending.first().unwrap_or(&line[0]) == &b'[' {
            return self.take_json(line);
        }
        let is_spaced = line.len() == 17 && line.iter().skip(1).step_by(2).all(|&byte| byte == b' ');
        if line.len() == 9 || is_spaced {
            let is_clueless = |cells: &[u8]| !cells.iter().any(|&byte| is_clue(byte));
            if self.pending.is_empty() || is_clueless(&self.pending) && !is_clueless(line) {
                self.is_spaced = is_spaced;
            }
            return self.take_row(line.iter().step_by(1 + usize::from(is_spaced)));
        }
        match line.len() {
            _ if !self.pending.is_empty() => None,
            81 => self.add(line, Layout::Line),
            // Some judges end their input so.
            _ if line == b"end" => Some(()),
            ..=LONGEST_COUNT if self.promised.unwrap_or(0) == 0 => {
                self.promised = Some(str::from_utf8(line).ok()?.parse().ok()?);
                Some(())
            }
            _ => None,
        }
    }

    fn take_row<'a>(&mut self, cells: impl Iterator<Item = &'a u8> + Clone) -> Option<()> {
        let is_border = cells.clone().all(|byte| b"-_*".contains(byte));
        self.pending.extend(cells);
        if self.pending.len() < 81 {
            return (!is_border).then_some(());
        }
        let rows = std::mem::take(&mut self.pending);
        // The reader may take these for the numbers of the columns.
        if rows.starts_with(b"012345678") {
            return None;
        }
        self.add(&rows, if self.is_spaced { Layout::Spaced } else { Layout::Rows })
    }

    fn take_json(&mut self, line: &[u8]) -> Option<()> {
        const LONGEST: usize = 1024;
        self.pending.extend(line.iter().filter(|byte| !byte.is_ascii_whitespace()));
        let count = |bracket| self.pending.iter().filter(|&&byte| byte == bracket).count();
        if count(b'[') > count(b']') {
            return (self.pending.len() < LONGEST).then_some(());
        }
        let (cells, layout) = board(&std::mem::take(&mut self.pending))?;
        self.add(&cells, layout)
    }

    fn add(&mut self, cells: &[u8], layout: Layout) -> Option<()> {
        if cells.len() != 81 || !cells.iter().all(|&byte| is_cell(byte)) {
            return None;
        }
        let grid = Grid(std::array::from_fn(|cell| Digit::new(cells[cell].wrapping_sub(b'0'))));
        if let Some(promised) = &mut self.promised {
            *promised = promised.checked_sub(1)?;
        } else if layout != Layout::Line && self.puzzles.last().is_some_and(|last| is_solution(&grid, &last.grid)) {
            return None;
        }
        let follows_gap = !self.puzzles.is_empty() && self.gaps.is_above(self.line, layout);
        self.puzzles.push(Clues { line: self.line, layout, grid, follows_gap });
        Some(())
    }
}

/// The reader passes over a solution that is drawn under its puzzle.
fn is_solution(grid: &Grid, puzzle: &Grid) -> bool {
    completes(&grid.numbers(), &puzzle.numbers(), 0)
}

/// The cells of nine arrays, of one, or of nine strings.
fn board(json: &[u8]) -> Option<(Vec<u8>, Layout)> {
    let inner = json.strip_prefix(b"[")?.strip_suffix(b"]")?;
    let items: Vec<&[u8]> = inner.split(|&byte| byte == b',').collect();
    let shape = match items.len() {
        9 => JsonShape::Rows,
        _ if inner.starts_with(b"[") => JsonShape::Board,
        _ => JsonShape::Flat,
    };
    let (mut cells, mut has_quotes, mut has_numbers) = (Vec::new(), false, false);
    for (place, &item) in items.iter().enumerate() {
        let item = match (shape, place % 9) {
            (JsonShape::Board, 0) => item.strip_prefix(b"[")?,
            (JsonShape::Board, 8) => item.strip_suffix(b"]")?,
            _ => item,
        };
        match (shape, item) {
            (JsonShape::Rows, [b'"', row @ .., b'"']) if row.len() == 9 => cells.extend(row),
            (JsonShape::Rows, _) => return None,
            (_, &[b'"', cell, b'"'] | &[cell @ b'0'..=b'9']) => cells.push(cell),
            (_, b"null" | b"\"\"") => cells.push(b'.'),
            _ => return None,
        }
        has_quotes |= item.len() > 2 && item[0] == b'"' && item.iter().any(u8::is_ascii_digit);
        has_numbers |= matches!(item, [b'1'..=b'9']);
    }
    let counts_from_zero = items.iter().any(|item| item.ends_with(b"null")) && cells.contains(&b'0');
    let is_mixed = has_quotes && has_numbers;
    let quoted = !has_numbers && json.contains(&b'"');
    (!counts_from_zero && !is_mixed).then_some((cells, Layout::Json { shape, quoted }))
}
