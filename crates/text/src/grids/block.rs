//! Gathers rows that stand together, and decides where each grid ends.
//!
//! A row that is not nine wide may be a 9×9 grid's with a label or a fault, a number or a word. Such rows are in doubt
//! until they make a square or end. Only then is it known which they are.

use std::mem;

use super::{
    finds::Finds,
    grid::{self, refusal},
    joins::Joins,
    margins::{drop_borders, is_above_grid, is_between_empty_rows, is_heading, is_spare, may_be_above_grid, trim_rows},
    reading::{FEWEST_CELLS, LONGEST_COUNT, Reading},
    row::{NEAR_NINE, Row, Spares, WIDEST},
    square::Square,
};
use crate::ledger::Fault;

/// With this many rows, the first nine are a grid and the rest begin another. Fewer are one grid with rows to spare.
const GRID_AND_A_HALF: usize = 14;
/// The largest grid with a gap around every row, and some to spare.
pub(super) const MOST_IN_DOUBT: usize = 80;

/// A line that holds no whole grid.
pub(super) struct Line {
    pub reading: Reading,
    /// Its row, if it has nothing but cells.
    pub bare: Option<Row>,
    /// It then ends no square.
    pub is_punctuation: bool,
}

impl Line {
    pub fn row(&self, width: usize) -> Option<&Row> {
        let row = if width == 9 { self.reading.row_of_nine() } else { self.bare.as_ref() };
        row.filter(|row| row.width() == width)
    }
}

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    /// How many rows stand before the last empty line.
    gap: usize,
    /// How many empty lines stand among the rows.
    gaps: usize,
    has_borders: bool,
    /// The last grid ended only because it had nine rows, and this is the line of its last.
    cut_after: Option<usize>,
    pub spares: Spares,
    joins: Joins,
    pub square: Square,
    /// What the square's lines are if it is no grid.
    in_doubt: Vec<Reading>,
}

impl Block {
    #[inline]
    pub fn is_in_doubt(&self) -> bool {
        !self.in_doubt.is_empty()
    }

    pub fn has_room_for(&self, row: &Row) -> bool {
        self.is_in_doubt() && self.square.has_room_for(row)
    }

    /// The rows so far of a grid this wide, unless others are open or these are enough.
    pub fn rows_above(&self, width: usize) -> Option<Vec<Row>> {
        let mut rows = self.rows.clone();
        rows.extend(self.square.certain_rows().into_iter().cloned());
        let has_room = rows.len() < width && rows.iter().all(|row| row.width() == width);
        has_room.then_some(rows)
    }

    /// Ends it without a record, since its rows were read elsewhere.
    pub fn give_up_rows(&mut self, finds: &mut Finds) {
        self.joins.release(finds);
        *self = Self::default();
    }

    pub fn push(&mut self, Line { reading, bare, is_punctuation }: Line, finds: &mut Finds) {
        let goes_on = match (&bare, &reading) {
            (Some(row), _) => self.has_room_for(row),
            (None, Reading::Gap) => self.square.takes_gap(),
            (None, _) => is_punctuation,
        };
        if !goes_on || self.in_doubt.len() > MOST_IN_DOUBT {
            self.settle(finds);
        }
        if !self.is_in_doubt() && !bare.as_ref().is_some_and(Square::may_start_with) {
            return self.accept(reading, finds);
        }
        self.in_doubt.push(reading);
        if let Some(row) = bare {
            self.square.push(row);
        }
        if self.square.is_complete() {
            self.settle(finds);
        }
    }

    /// Decides on the rows in doubt.
    pub fn settle(&mut self, finds: &mut Finds) {
        if !self.is_in_doubt() {
            return;
        }
        let readings = mem::take(&mut self.in_doubt);
        let records = self.square.take(finds.is_in_classic_list());
        if records.is_empty() {
            readings.into_iter().for_each(|reading| self.accept(reading, finds));
        }
        for record in records {
            self.end(finds);
            finds.whole(record);
        }
    }

    fn accept(&mut self, reading: Reading, finds: &mut Finds) {
        match reading {
            Reading::Row(row) => self.row(row, finds),
            Reading::Number(number) => self.number(number, finds),
            Reading::Puzzle(record, text) => {
                self.end_rows(finds);
                self.joins.push(record, &text, finds);
            }
            Reading::Prose(line, text) => {
                self.end(finds);
                finds.prose(&text, line);
            }
            Reading::Gap => self.gap(finds),
            Reading::Nothing => {}
        }
    }

    fn number(&mut self, number: Row, finds: &mut Finds) {
        let may_be_row = number.width() >= FEWEST_CELLS;
        let is_between_grids = self.rows.len().is_multiple_of(9) && finds.number.is_none();
        if may_be_row && !is_between_grids {
            return self.row(number, finds);
        }
        let is_cut_short = may_be_row && finds.is_under_line(number.line) && !finds.ledger.is_counting();
        self.end(finds);
        if is_cut_short {
            finds.whole(Fault::CutShort(number.width()).record(number.line));
        } else {
            finds.take_number_as_count();
            finds.number = Some(number);
        }
    }

    #[inline]
    pub fn row(&mut self, row: Row, finds: &mut Finds) {
        self.joins.release(finds);
        if finds.number.is_some() {
            self.number_above(&row, finds);
        }
        self.has_borders |= row.may_be_border();
        self.rows.push(row);
        if self.has_borders {
            drop_borders(&mut self.rows, 9, false);
            self.gap = self.gap.min(self.rows.len());
        }
        if self.rows.len() >= GRID_AND_A_HALF {
            self.take_first_grid(finds);
        }
        if finds.ledger.is_eager() {
            self.cut_if_complete(finds);
        }
    }

    #[inline]
    pub fn cut_if_complete(&mut self, finds: &mut Finds) {
        if self.is_plainly_complete() {
            self.cut(9, finds);
        }
    }

    fn number_above(&mut self, row: &Row, finds: &mut Finds) {
        // Eight digits above a row are a row that lacks one, rather than ten million puzzles.
        match finds.number.take_if(|number| number.width() == LONGEST_COUNT || !row.is_plausible()) {
            Some(number) if number.width() >= FEWEST_CELLS => self.row(number, finds),
            _ => finds.take_number_as_count(),
        }
    }

    /// Whether there are nine rows that a further one could not turn into a different grid.
    #[inline]
    fn is_plainly_complete(&self) -> bool {
        if self.rows.len() != 9 {
            return false;
        }
        // Empty lines may part the bands or all the rows. Any others may follow a grid that lacks a row.
        let has_even_gaps = matches!((self.gaps, self.gap), (0, _) | (2, 6) | (8, 8));
        let is_even = self.rows.iter().all(|row| row.width() == self.rows[0].width());
        has_even_gaps && is_even && !may_be_above_grid(&self.rows) && !self.rows[3].may_be_border()
    }

    fn take_first_grid(&mut self, finds: &mut Finds) {
        let first = &self.rows[0];
        if self.is_wide() {
            if self.rows.len() > WIDEST {
                self.take(self.rows.len(), finds);
            }
        } else if is_between_empty_rows(&self.rows) {
            self.take(self.rows.len(), finds);
        } else if self.gap > 0 {
            self.take(self.gap, finds);
        } else {
            let is_odd = !first.is_solid() && (is_heading(first, 9) || !first.is_plausible());
            self.cut(9 + usize::from(is_odd || is_above_grid(&self.rows)), finds);
        }
    }

    /// An empty line may part bands or rows, so it ends a grid only once there are rows enough.
    pub fn gap(&mut self, finds: &mut Finds) {
        let is_past_a_grid = self.gap > 0 && self.rows.len() > 9 && !self.is_wide();
        if is_past_a_grid && trim_rows(&mut self.rows, 9).len() != 9 {
            self.take(self.gap, finds);
        }
        let is_full = self.rows.len() >= 9 && !self.is_wide();
        let is_square = self.rows.iter().all(|row| row.width() == self.rows.len());
        // They are too few to be the first band of another grid.
        let is_overrun = self.runs_on() && self.gaps == 0 && !self.rows.len().is_multiple_of(3);
        if is_full || is_square || is_overrun {
            self.take(self.rows.len(), finds);
        }
        self.gaps += usize::from(self.rows.len() > self.gap);
        self.gap = self.rows.len();
        finds.is_after_puzzle = false;
    }

    #[inline]
    pub fn end(&mut self, finds: &mut Finds) {
        if self.is_in_doubt() {
            self.settle(finds);
        }
        self.joins.release(finds);
        if !self.rows.is_empty() {
            self.end_rows(finds);
        }
    }

    fn end_rows(&mut self, finds: &mut Finds) {
        let [row] = &self.rows[..] else {
            self.take(self.rows.len(), finds);
            return;
        };
        let is_cut_short =
            row.is_solid() && row.blank().is_some() && !row.is_all_blank() && !row.has_faults() && !row.is_serial();
        let (line, cells) = (row.line, row.width());
        let is_stray = !self.take(1, finds);
        if is_stray && is_cut_short {
            finds.ledger.suspect(line, Fault::CutShort(cells));
        } else if is_stray {
            finds.ledger.prose();
        }
    }

    /// Whether the rows run on from a grid, with nothing between.
    fn runs_on(&self) -> bool {
        self.rows.first().is_some_and(|first| self.cut_after == Some(first.line - 1) && first.is_plausible())
    }

    fn is_wide(&self) -> bool {
        self.rows.iter().all(|row| row.width() > *NEAR_NINE.end())
    }

    fn cut(&mut self, count: usize, finds: &mut Finds) {
        let last_line = self.rows[count - 1].line;
        self.take(count, finds);
        self.cut_after = Some(last_line);
    }

    /// Says whether so many of the first rows made a record.
    fn take(&mut self, count: usize, finds: &mut Finds) -> bool {
        // As against what may stand under a grid: column numbers, a caption, or a sheet's empty row.
        let is_of_a_grid = |row: &Row| !is_heading(row, 9) && !row.has_words() && !is_spare(row, 9);
        let is_left_over = count < 9 && self.runs_on() && self.rows[..count].iter().any(is_of_a_grid);
        let record = match is_left_over {
            true => Some(refusal(self.rows[0].line, phrase!("read.rowsLeftOver", rows = count))),
            false => grid::classic(&mut self.rows[..count]),
        };
        for row in self.rows.drain(..count) {
            let _ = self.spares.try_push(row.entries);
        }
        (self.gap, self.gaps, self.cut_after) = (0, 0, None);
        self.has_borders &= !self.rows.is_empty();
        let Some(record) = record else { return false };
        finds.drawn(record);
        true
    }
}
