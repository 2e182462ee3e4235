//! Grids of every size, as people draw and type them. It finds the cells first, and only then the size.
//!
//! | Module | Turns | Into |
//! |---|---|---|
//! | `tokens`, `entry`, `row` | a piece of text | cells |
//! | `run`, `whole`, `joins` | a line that holds a whole grid, or a third of one | puzzles |
//! | `reading`, `prose` | any other line | a row, a number, a gap or words |
//! | `block`, `square`, `odd`, `margins` | rows that stand together | the rows of one grid |
//! | `size`, `grid`, `alphabet` | those | a puzzle |
//! | `finds` | all that | entries in the ledger |

mod alphabet;
mod block;
mod captions;
mod entry;
mod finds;
mod grid;
mod joins;
mod margins;
mod odd;
mod prose;
mod reading;
mod row;
pub(crate) mod run;
mod size;
mod square;
mod tokens;
mod whole;

use std::cell::LazyCell;

use ninefold_model::grid::Grid;

use crate::{
    Layout, Record,
    formats::jigsaw,
    ledger::Pace,
    symbols::{count, is_punctuation, words},
};
use block::{Block, Line};
use finds::Finds;
use odd::Held;
use row::{Row, layout_of};
pub(crate) use {
    alphabet::are_triples, entry::is_blank_word, finds::Label, reading::classic_width, row::WIDEST, tokens::is_word,
};

/// Where a text stands among a line's brackets.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Piece {
    /// It is a line, or what is left of one without brackets.
    Line,
    /// It is code around a list. It may hold a puzzle in a string, but does not end a grid.
    Aside,
    /// It is the inside of a list, which is answered in this layout.
    List(Layout),
}

pub(crate) struct Grids {
    held: Held,
    block: Block,
    pub finds: Finds,
}

/// A row of nine fields, or a line with 81 cells in one word. Large files are made of these, and need no closer look.
fn is_classic(text: &[u8]) -> bool {
    const LONGEST_ROW: usize = 48;
    let is_row = text.len() <= LONGEST_ROW && count(text, |byte| byte == b',') == 8;
    is_row || words(text).any(|word| word.len() == 81)
}

impl Grids {
    pub fn new(pace: Pace) -> Self {
        Self { held: Held::default(), block: Block::default(), finds: Finds::new(pace) }
    }

    #[inline]
    pub fn takes_quickly(&mut self, text: &[u8], line: usize) -> bool {
        if self.block.is_in_doubt() || !self.held.is_empty() {
            return false;
        }
        if let Some(clues) = text.try_into().ok().and_then(Grid::from_ascii) {
            self.whole(Record::classic(line, Layout::Line, Ok(clues.into())));
        } else if let Some(row) = Row::plain(text, line, &mut self.block.spares) {
            self.block.row(row, &mut self.finds);
        } else if let Some(row) = Row::plain_fields(text, line) {
            self.block.row(row, &mut self.finds);
        } else if text.is_empty() {
            self.finds.ledger.gap(line);
            self.block.gap(&mut self.finds);
        } else {
            return false;
        }
        true
    }

    pub fn text(&mut self, text: &[u8], line: usize, piece: Piece) {
        let list = if let Piece::List(layout) = piece { Some(layout) } else { None };
        // A label may stand before it.
        let last = text.trim_ascii();
        let last = memchr::memrchr3(b' ', b':', b'=', last).map_or(last, |at| &last[at + 1..]);
        if last.len() * 2 > text.len()
            && let Some(map) = jigsaw::map(last, line)
        {
            self.settle_held();
            self.block.settle(&mut self.finds);
            // Digits are read as a grid in any case.
            if self.finds.ledger.follows_grid_of(last.len()) || last.iter().any(u8::is_ascii_alphabetic) {
                return self.whole(map);
            }
        }
        let tokens = LazyCell::new(|| tokens::cut(text));
        let may_be_other_size = !is_classic(text);
        let bare = if may_be_other_size { Row::bare(text, &tokens, line, list) } else { None };
        let is_next_row = piece != Piece::Aside && bare.as_ref().is_some_and(|row| self.block.has_room_for(row));
        if may_be_other_size && !is_next_row {
            let is_in_classic_list = self.finds.is_in_classic_list();
            let alone = bare.as_ref().and_then(|row| whole::read(row, is_in_classic_list, false));
            if let Some(record) = alone.or_else(|| whole::among_words(text, line, is_in_classic_list)) {
                return self.whole(record);
            }
        }
        let runs = run::records(text, line);
        if runs.is_empty() && piece != Piece::Aside {
            let reading = reading::read(text, &tokens, line, list);
            let is_plain = if may_be_other_size {
                bare.as_ref().is_some_and(odd::is_ruled_out)
            } else {
                reading.row_of_nine().is_some()
            };
            let mut odd = if is_plain || is_punctuation(text) { None } else { odd::row(&tokens, line) };
            if let Some(row) = &mut odd {
                row.layout = list.unwrap_or_else(|| layout_of(text, row.width()));
            }
            let line = Line { reading, bare, is_punctuation: may_be_other_size && is_punctuation(text) };
            self.held.push(line, odd, &mut self.block, &mut self.finds);
        }
        for record in runs {
            self.end();
            self.finds.run(record, text);
        }
    }

    #[inline]
    pub fn whole(&mut self, record: Record) {
        self.end();
        self.finds.whole(record);
    }

    /// That of the last rows, if they may be the top of a grid of another size.
    pub fn open_width(&self) -> Option<usize> {
        self.held.width().or_else(|| self.block.square.width())
    }

    pub fn pause(&mut self) {
        self.block.cut_if_complete(&mut self.finds);
    }

    #[inline]
    pub fn end(&mut self) {
        self.settle_held();
        self.block.end(&mut self.finds);
    }

    #[inline]
    fn settle_held(&mut self) {
        if !self.held.is_empty() {
            self.held.settle(&mut self.block, &mut self.finds);
        }
    }
}
