//! Overlapping grids. Their rows would pass for those of one large grid, and `#` for a comment, so this stage comes
//! first. It holds back lines that may be such rows, and hands them on if they turn out to be none.

pub(crate) mod blocks;
mod fit;
mod row;

use std::mem;

use ninefold_model::general::{Arrangement, General, Notation, Stencil};

use crate::{
    Layout, Record,
    symbols::{count, is_cell},
};
use fit::Fit;
use row::{Row, SHORTEST_BOARD};

const LONGEST_SIDE: usize = Arrangement::LONGEST_SIDE;
/// Two of the tallest boards, each with a gap under every row.
const MOST_HELD: usize = 4 * LONGEST_SIDE;

#[derive(Default)]
pub(crate) struct Overlapping {
    held: Vec<Line>,
    /// Even a row of nine may be a board's first. A large file has too many of those to hold each back.
    pub starts_anywhere: bool,
    pub has_found: bool,
}

struct Line {
    number: usize,
    text: String,
    rows: Vec<Row>,
}

/// What some held lines turned out to be.
pub(crate) enum Outcome {
    Board(Record),
    Line(usize, String),
}

/// Large files are made of such lines, which are not worth cutting up.
fn is_plainly_other(line: &[u8]) -> bool {
    let first_run = line.iter().take_while(|&&byte| is_cell(byte)).count();
    let is_small_grid = first_run == 36 && !line.iter().any(|byte| (b'7'..=b'9').contains(byte));
    let is_classic_row = || count(line, |byte| is_cell(byte) || byte == b'#') <= 9 && line.contains(&b'|');
    is_small_grid || (LONGEST_SIDE + 1..SHORTEST_BOARD).contains(&first_run) || line.contains(&b'+') || is_classic_row()
}

fn may_start(row: &Row) -> bool {
    match row.width() {
        0..9 => false,
        9 => row.has_spaces_for_holes(),
        width => width.is_multiple_of(3) && (width <= LONGEST_SIDE || width >= SHORTEST_BOARD),
    }
}

/// It is likelier a classic puzzle's row or third, or a whole 6×6, so nobody should be kept waiting for it.
fn is_likelier_plain(row: &Row) -> bool {
    row.width() == 9 || matches!(row.width(), 27 | 36) && !row.has_spaces_for_holes()
}

/// Whether its cells alone would be read as another board. Only holes tell the kinds apart for certain.
pub(crate) fn would_be_misread(puzzle: &General) -> bool {
    let board = puzzle.board;
    let is_in_doubt = board.area() == SHORTEST_BOARD && puzzle.clues.iter().all(|&clue| clue <= 9);
    is_in_doubt && {
        let rows = row::cut(&Notation::numbers(9).line(&puzzle.clues, board), 1).unwrap_or_default();
        fit::find(&Vec::from_iter(&rows)).is_some() != board.arrangement.is_some()
    }
}

impl Overlapping {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.held.is_empty() && !self.starts_anywhere
    }

    /// Says whether it holds the line. `open_width` is that of the rows above, if they are a grid that is not yet whole.
    pub fn hold(&mut self, text: &str, number: usize, open_width: Option<usize>) -> bool {
        if self.is_idle() && is_plainly_other(text.as_bytes()) {
            return false;
        }
        let Some(rows) = row::cut(text, number) else { return false };
        let first = rows.iter().find(|row| row.width() > 0);
        let is_wanted = match first {
            _ if !self.held.is_empty() => first.is_none_or(|row| row.width() <= LONGEST_SIDE + 1),
            Some(row) if self.starts_anywhere => row.width() > 0,
            _ => first.is_some_and(|row| may_start(row) && open_width != Some(row.width())),
        };
        if is_wanted {
            self.held.push(Line { number, text: text.to_owned(), rows });
        }
        is_wanted
    }

    /// Decides on as many lines as it can. With `is_over` that is all of them, and with `is_waited_for` any board
    /// that is whole, though further rows could yet make it a taller one.
    pub fn decide(&mut self, is_over: bool, is_waited_for: bool) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        while let Some(first) = self.held.first() {
            let is_whole_board = first.rows.iter().map(Row::width).sum::<usize>() >= SHORTEST_BOARD;
            let is_urgent = is_waited_for && first.rows.iter().any(is_likelier_plain);
            let must_decide = is_over || is_whole_board || is_urgent || self.held.len() > MOST_HELD;
            if !must_decide && !is_waited_for {
                break;
            }
            match self.first_board() {
                Some((lines, record)) => {
                    self.held.drain(..lines);
                    self.has_found = true;
                    outcomes.push(Outcome::Board(record));
                }
                None if must_decide => outcomes.extend(self.first_paragraph()),
                None => break,
            }
            let gaps = self.held.iter().take_while(|line| line.is_filler()).count();
            outcomes.extend(self.hand_on(gaps));
        }
        outcomes
    }

    /// The tallest that starts with the first line, and how many lines it takes.
    fn first_board(&self) -> Option<(usize, Record)> {
        let all = Vec::from_iter(self.held.iter().flat_map(|line| &line.rows));
        let rows = Vec::from_iter(all.iter().copied().filter(|row| !is_border(row, &all)));
        let heights = (1..=rows.len().min(LONGEST_SIDE)).rev().filter(|&height| height == 1 || height % 3 == 0);
        let mut finds = heights.filter_map(|height| Some((&rows[..height], fit::find(&rows[..height])?)));
        let tallest = finds.next()?;
        let (rows, found) =
            if tallest.1.is_ok() { tallest } else { finds.find(|find| find.1.is_ok()).unwrap_or(tallest) };
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let lines = self.held.iter().take_while(|line| line.number <= last.line).count();
        let drawn = Vec::from_iter(all.iter().copied().filter(|row| (first.line..=last.line).contains(&row.line)));
        let puzzle = found.map(|fit| with_stencil(&fit, &drawn));
        Some((lines, Record::general(first.line, first.list.unwrap_or(Layout::Own), puzzle)))
    }

    fn first_paragraph(&mut self) -> Vec<Outcome> {
        self.hand_on(1 + self.held[1..].iter().take_while(|line| !line.text.trim().is_empty()).count())
    }

    fn hand_on(&mut self, lines: usize) -> Vec<Outcome> {
        let rest = self.held.split_off(lines);
        mem::replace(&mut self.held, rest).into_iter().map(|line| Outcome::Line(line.number, line.text)).collect()
    }
}

impl Line {
    fn is_filler(&self) -> bool {
        self.rows.iter().all(|row| row.width() == 0)
    }
}

/// Takes the board's rows, with the borders and the empty lines between them.
fn with_stencil(fit: &Fit, drawn: &[&Row]) -> General {
    let (mut puzzle, mut stencil, mut places) = (fit.puzzle(), Stencil::default(), fit.places.iter().copied());
    for row in drawn {
        match is_border(row, drawn) {
            true => row.cut_into(&mut stencil, &mut || None),
            false => row.cut_into(&mut stencil, &mut || places.next().filter(|&place| fit.board.has(place))),
        }
    }
    puzzle.about.stencil = Some(stencil);
    puzzle
}

/// Dashes are a row only where other rows have them for blanks or holes.
fn is_border(row: &Row, all: &[&Row]) -> bool {
    let has_dashes_among_cells =
        |other: &&Row| other.symbols().any(|each| each == b'-') && other.symbols().any(|each| each != b'-');
    row.symbols().all(|symbol| symbol == b'-') && (row.width() == 0 || !all.iter().any(has_dashes_among_cells))
}
