//! Rows with something odd in a cell's place, such as `N/A`.
//!
//! Alone, such a line may as well be a title. So it is held with the lines under it, and is a row only if they make a
//! square with the rows above. Otherwise the block gets them as they came.

use std::mem;

use ninefold_model::general::SIZES;

use super::{
    block::{Block, Line, MOST_IN_DOUBT},
    entry::Entry,
    finds::Finds,
    margins::are_numbered,
    reading::Reading,
    row::Row,
    square,
    tokens::WALL,
};

/// Whether the line of a bare row is sure not to be odd. Nearly all are.
pub(super) fn is_ruled_out(bare: &Row) -> bool {
    !bare.entries.iter().any(|&entry| entry == Entry::Garbled || entry == Entry::NULL)
}

/// A row of a cell for each token, if all that are no cells are the same, or if a `NaN` stands among empty fields.
pub(super) fn row(tokens: &[&[u8]], line: usize) -> Option<Row> {
    let mut word = None;
    let mut entries = Vec::new();
    for &token in tokens.iter().filter(|&&token| token != WALL) {
        let entry = Entry::plain(token);
        if entry.is_none() && *word.get_or_insert(token) != token {
            return None;
        }
        entries.push(entry.unwrap_or(Entry::Garbled));
    }
    let (&first, rest) = entries.split_first()?;
    let is_title = first == Entry::Garbled && rest.iter().all(|&entry| entry == Entry::EMPTY);
    let has_two_blanks = entries.contains(&Entry::NULL) && entries.contains(&Entry::EMPTY);
    let cells = entries.len();
    let is_odd = word.is_some() || has_two_blanks;
    (is_odd && !is_title && SIZES.contains(&cells)).then(|| Row::new(line, entries, cells))
}

#[derive(Default)]
pub(super) struct Held {
    /// From the first odd one on.
    lines: Vec<Line>,
    /// Those above them, and theirs.
    rows: Vec<Row>,
    /// The first row may be none of the grid's, which only the line under the square shows.
    has_doubtful_top: bool,
}

impl Held {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn width(&self) -> Option<usize> {
        self.rows.first().map(Row::width)
    }

    /// Takes a line, with its row if that is `odd`.
    pub fn push(&mut self, line: Line, odd: Option<Row>, block: &mut Block, finds: &mut Finds) {
        let reads_as_nine = line.row(9).is_some();
        if let Some(width) = self.width() {
            let next = match &odd {
                // It is likelier a 9×9 grid's row, perhaps with a label.
                Some(_) if reads_as_nine => line.row(9),
                Some(row) => Some(row),
                None => line.row(width),
            };
            let is_border = line.is_punctuation && !matches!(line.reading, Reading::Gap);
            match next.filter(|row| row.width() == width) {
                Some(row) if self.rows.len() < width => return self.hold(row.clone(), line, block, finds),
                Some(_) => self.release(block, finds),
                None if is_border && self.lines.len() < MOST_IN_DOUBT => return self.lines.push(line),
                None => self.settle(block, finds),
            }
        }
        // The block names the fault in a row of nine itself.
        let is_known = |row: &Row| row.width() == 9 && reads_as_nine;
        let Some(row) = odd.filter(|row| !is_known(row)) else { return block.push(line, finds) };
        let Some(above) = block.rows_above(row.width()) else { return block.push(line, finds) };
        self.has_doubtful_top = above.first().is_none_or(|first| first.counts_up() || first.is_empty());
        self.rows = above;
        self.hold(row, line, block, finds);
    }

    fn hold(&mut self, row: Row, line: Line, block: &mut Block, finds: &mut Finds) {
        self.rows.push(row);
        self.lines.push(line);
        if self.width() == Some(self.rows.len()) && !self.has_doubtful_top {
            self.settle(block, finds);
        }
    }

    /// Decides on the lines that are held.
    pub fn settle(&mut self, block: &mut Block, finds: &mut Finds) {
        if !is_grid(&self.rows) {
            return self.release(block, finds);
        }
        let Self { rows, .. } = mem::take(self);
        block.give_up_rows(finds);
        finds.whole(square::record(&rows, rows.len()));
    }

    fn release(&mut self, block: &mut Block, finds: &mut Finds) {
        for line in mem::take(self).lines {
            block.push(line, finds);
        }
    }
}

/// Whether rows of one width are a grid, rather than a table or a smaller grid with its margins.
fn is_grid(rows: &[Row]) -> bool {
    let size = rows.len();
    if rows.first().map(Row::width) != Some(size) {
        return false;
    }
    let cells = rows.iter().filter(|row| !row.counts_up()).flat_map(|row| &row.entries);
    let highest = cells.filter(|&&entry| entry != Entry::Garbled).filter_map(|entry| entry.value()).max().unwrap_or(0);
    let fits = if size > 9 { highest > 9 } else { (1..=size).contains(&highest) };
    let may_be_smaller = size > *SIZES.start() && highest != size;
    let is_of_margin = |entry| entry == Entry::Garbled || entry == Entry::EMPTY && may_be_smaller;
    // One row may be a heading.
    let is_margin = |column: usize| rows.iter().filter(|row| !is_of_margin(row.entries[column])).count() <= 1;
    let is_numbered = are_numbered(&rows[1..], size - 1) || are_numbered(&rows[..size - 1], size - 1);
    let has_margin = is_margin(0) || is_margin(size - 1) || may_be_smaller && is_numbered;
    fits && !has_margin
}
