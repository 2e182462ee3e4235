//! A second look at a short text that gave one puzzle at most, or a samurai's five. Some forms show only in the whole
//! text, and a search for them in every line would slow the large files, which have none.

mod causes;
mod keyed;
mod rewrites;
mod text;

use ninefold_model::Puzzle;

use crate::{Layout, Record, limit::MAX_PUZZLE_BYTES, overlapping::blocks};
use text::Text;

/// The text since the last records were given out.
#[derive(Default)]
pub(crate) struct Review {
    text: Vec<u8>,
    first_line: usize,
    /// How many of its records were looked at, and how many of those were puzzles.
    counted: usize,
    puzzles: usize,
}

/// As against an error, or a table that only looks like a grid.
fn is_puzzle(record: &Record) -> bool {
    record.is_readable() && (record.layout == Layout::Line || !record.is_crowded())
}

fn is_drawn(record: &Record) -> bool {
    record.layout != Layout::Line || !record.is_readable()
}

impl Review {
    /// Takes a line, with the records so far. Says whether the text is still short, and may be one puzzle.
    #[cold]
    pub fn add(&mut self, line: &[u8], number: usize, records: &[Record]) -> bool {
        self.puzzles += records.iter().skip(self.counted).filter(|record| is_puzzle(record)).count();
        self.counted = records.len();
        let may_be_samurai = self.puzzles <= blocks::GRIDS && records.last().is_some_and(is_drawn);
        let goes_on = (self.puzzles <= 1 || may_be_samurai) && self.text.len() + line.len() <= MAX_PUZZLE_BYTES;
        if goes_on {
            if self.text.is_empty() {
                self.first_line = number;
            }
            self.text.extend(line);
            self.text.push(b'\n');
        }
        goes_on
    }

    /// Better records than those that were `found`, if there are any.
    pub fn records(&self, found: &[Record], has_prose: bool) -> Option<Vec<Record>> {
        let puzzles = Vec::from_iter(found.iter().filter(|record| is_puzzle(record)));
        let is_plain = matches!(found, [Record { puzzle: Ok(Puzzle::Classic(..)), .. }]) && !has_prose;
        let is_one_line = || !self.text.trim_ascii().contains(&b'\n');
        if puzzles.len() == 1 && found.len() == 1 && (is_plain || is_one_line()) {
            return None;
        }
        let text = String::from_utf8_lossy(&self.text);
        let text = Text { text: text.trim_start_matches('\u{FEFF}'), first_line: self.first_line };
        if puzzles.len() == blocks::GRIDS {
            return blocks::read(text.text, text.first_line).map(|samurai| vec![samurai]);
        }
        if let Some(records) = text.overlapping(found) {
            return Some(records);
        }
        match puzzles.first().map(|record| &record.puzzle) {
            _ if puzzles.len() > 1 || found.iter().any(Record::is_overlapping) => None,
            None if found.is_empty() => text.killers(),
            None => text.killers().or_else(|| text.instead_of_errors(found)),
            Some(Ok(puzzle)) => text.killers().or_else(|| text.beside(&puzzle.general(), found)),
            Some(Err(_)) => None,
        }
    }

    /// Whole killers, in a text that has given no record and may yet go on.
    pub fn killers_so_far(&self) -> Option<Vec<Record>> {
        /// This is asked at every pause.
        const LONGEST: usize = 1 << 13;
        let text = str::from_utf8(&self.text).ok().filter(|text| text.len() < LONGEST)?;
        Text { text, first_line: self.first_line }.killers().filter(|records| records.iter().all(Record::is_readable))
    }
}
