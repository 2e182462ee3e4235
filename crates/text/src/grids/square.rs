//! The last rows of a block, while they may be a grid of another size than nine.

use std::mem;

use super::{
    entry::count_up,
    grid,
    margins::{drop_borders, trim_columns, trim_rows},
    row::{Row, WIDEST},
    size, whole,
};
use crate::Record;

/// A row with this many cells too many or too few still belongs to a grid that is wider than nine.
const SLACK: usize = 2;

#[derive(Default)]
pub(super) struct Square {
    rows: Vec<Row>,
    gaps: usize,
    above: Above,
}

/// The rows that were taken last.
#[derive(Default)]
struct Above {
    width: usize,
    last_line: usize,
    is_grid: bool,
    /// How many there were, if they had cells and made no grid.
    strays: usize,
}

impl Square {
    /// One more column may hold labels.
    pub fn may_start_with(row: &Row) -> bool {
        row.width() != 9 && row.width() <= WIDEST + 1
    }

    pub fn width(&self) -> Option<usize> {
        self.rows.iter().find(|row| !row.may_be_border()).map(Row::width)
    }

    /// Until a row shows its blanks, dashes are likelier borders.
    pub fn certain_rows(&self) -> Vec<&Row> {
        let shows_blanks = |row: &Row| !row.may_be_border() && row.entries.iter().any(|entry| entry.is_surely_blank());
        let has_no_borders = self.rows.iter().any(shows_blanks);
        self.rows.iter().filter(|row| has_no_borders || !row.may_be_border()).collect()
    }

    pub fn has_room_for(&self, row: &Row) -> bool {
        let Some(width) = self.width() else { return Self::may_start_with(row) };
        let is_under_word = matches!(&self.rows[..], [first] if first.is_solid() && row.stands_apart());
        if is_under_word && self.rows[0].entries.iter().any(|entry| entry.letter().is_some()) {
            return false;
        }
        let slack = if width > 9 { SLACK } else { 1 };
        row.may_be_border() || row.width() != 9 && row.width().abs_diff(width) <= slack
    }

    pub fn push(&mut self, row: Row) {
        self.rows.push(row);
        if let Some(width) = self.width() {
            drop_borders(&mut self.rows, width, false);
        }
    }

    /// Empty lines may part the bands, or all the rows.
    pub fn takes_gap(&mut self) -> bool {
        let Some(width) = self.width() else { return false };
        self.gaps += 1;
        let rows = self.certain_rows();
        let height = rows.len();
        // Among rows that spell their blanks out, the empty ones at the top are a sheet's.
        let spells_blanks_out = rows.iter().any(|row| row.entries.iter().any(|entry| entry.is_spelt_blank()));
        let spare = rows.iter().take_while(|row| spells_blanks_out && row.is_empty()).count();
        height < width + spare && height.is_multiple_of(self.gaps) && width.is_multiple_of(height / self.gaps)
    }

    /// Rows at the top that count up or are empty may be none of the grid's.
    pub fn is_complete(&self) -> bool {
        let rows = self.certain_rows();
        let [first, .., last] = rows[..] else { return false };
        let doubtful = usize::from(first.counts_up()) + rows.iter().take_while(|row| row.is_empty()).count();
        let labels = count_up(&mut rows[1..].iter().map(|row| row.entries[0]));
        let has_corner = first.width() < last.width() || !first.entries[0].is_digit();
        let has_both_margins = has_corner && first.counts_up() && labels == Some(last.width() - 1);
        has_both_margins || rows.len() >= first.width().max(last.width()) + doubtful
    }

    /// Ends it. There is no record if the rows are of no other size.
    pub fn take(&mut self, is_in_classic_list: bool) -> Vec<Record> {
        let width = self.width();
        let Self { mut rows, above, .. } = mem::take(self);
        let Some(width) = width else { return Vec::new() };
        drop_borders(&mut rows, width, true);
        let (first, last) = (&rows[0], &rows[rows.len() - 1]);
        let is_as_wide = first.width() == above.width;
        let runs_on = is_as_wide && above.is_grid && first.line == above.last_line + 1;
        // A line of words may have cut strays off a grid, whose size a sheet's spare rows then made up.
        let is_under_strays = is_as_wide && above.strays > 0 && first.line == above.last_line + 2;
        let may_be_shifted = is_under_strays && rows.len() > 1 && (first.is_empty() || last.is_empty());
        let has_cells = rows.iter().any(|row| !row.is_empty() && !row.counts_up());
        let (width, last_line) = (last.width(), last.line);
        let records = read(&mut rows, runs_on, is_in_classic_list);
        let is_grid = !records.is_empty();
        self.above = Above { width, last_line, is_grid, strays: if has_cells && !is_grid { rows.len() } else { 0 } };
        if is_grid && may_be_shifted {
            let cause = phrase!("read.rowCount", rows = above.strays + rows.len(), size = above.width);
            return vec![Record::fault(above.last_line, cause)];
        }
        records
    }
}

/// `runs_on` says that the rows stand right under a grid of their width.
fn read(rows: &mut [Row], runs_on: bool, is_in_classic_list: bool) -> Vec<Record> {
    let lines: Option<Vec<Record>> = rows.iter().map(|row| whole::read(row, is_in_classic_list, true)).collect();
    if let Some(lines) = lines.filter(|_| rows.len() != rows[0].width()) {
        return lines;
    }
    let size = size::likeliest(rows);
    let rows = trim_rows(rows, size);
    trim_columns(rows, size);
    if runs_on && rows.len() < size && !rows.iter().all(Row::is_empty) {
        return vec![Record::fault(rows[0].line, phrase!("read.rowsLeftOver", rows = rows.len()))];
    }
    if !size::is_other(rows, size) {
        return Vec::new();
    }
    vec![record(rows, size)]
}

/// A fault may as well be in a list of short lines, so it is entered as one of those.
pub(super) fn record(rows: &[Row], size: usize) -> Record {
    let record = grid::read(rows, size);
    if let Err(error) = record.puzzle { Record::failed(error.line().unwrap_or(record.line), error) } else { record }
}
