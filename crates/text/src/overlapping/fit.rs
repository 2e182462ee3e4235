//! Which layout some rows were meant as.
//!
//! Where holes are left out, the rows' lengths tell. Where they have a symbol of their own, that does. Where they look
//! like blanks, only the places of the clues do, and the rows may as well be one large grid.

use ninefold_model::{
    Error, Phrase, Value,
    general::{Arrangement, Board, General},
};

use super::row::Row;
use crate::symbols::is_clue;

/// With more rows of the wrong length, it is no layout with a slip.
const MOST_BAD_ROWS: usize = 2;
/// Nor is it if more than one clue in so many lies in a hole.
const CLUES_TO_A_STRAY: usize = 20;
/// No proper puzzle lacks two digits.
const FEWEST_DIGITS: usize = 8;

/// One way to lay the symbols on a board.
pub(super) struct Fit {
    pub board: Board,
    /// The place of each symbol.
    pub places: Vec<usize>,
    /// What stands in each place, or a space if it was left out.
    symbols: Vec<u8>,
}

/// It is `None` if the rows are something else.
pub(super) fn find(rows: &[&Row]) -> Option<Result<Fit, Error>> {
    let fault = |cause| Some(Err(Error::parse(rows[0].line, cause)));
    let boards = Arrangement::all().into_iter().map(Board::overlapping);
    let boards = Vec::from_iter(boards.filter(|board| rows.len() == 1 || rows.len() == board.height));
    let with = |writes_holes| Vec::from_iter(boards.iter().filter_map(|&board| Fit::new(board, rows, writes_holes)));
    let whole = with(true);
    let mut fits = match whole.is_empty() {
        true => by_indents(with(false), rows),
        false => match by_symbols(whole)? {
            Ok(fits) => fits,
            Err(cause) => return fault(cause),
        },
    };
    if fits.iter().any(|fit| !clashes(&fit.puzzle())) {
        fits.retain(|fit| !clashes(&fit.puzzle()));
    }
    match fits.len() {
        0 => bad_row(&boards, rows).map(Err),
        1 => fits.pop().map(Ok),
        _ => fault(phrase!("read.twoLayouts", layouts = Value::from_iter(fits.iter().filter_map(Fit::name)))),
    }
}

/// The places that each row of a board has symbols for.
fn rows_of(board: Board, writes_holes: bool) -> Vec<Vec<usize>> {
    let mut rows = Vec::from_iter((0..board.height).map(|row| board.block(row, 0, 1, board.width)));
    rows.iter_mut().for_each(|places| places.retain(|&place| writes_holes || board.has(place)));
    rows
}

/// Spaces for the holes on the left tell a layout from its mirror. The first line may have lost its own.
fn by_indents(mut fits: Vec<Fit>, rows: &[&Row]) -> Vec<Fit> {
    if rows.len() == 1 {
        // A long number may have such a length too.
        fits.retain(|fit| fit.has_enough_digits() && !clashes(&fit.puzzle()));
        return fits;
    }
    let is_indented_so = |fit: &Fit| {
        let starts = Vec::from_iter(rows_of(fit.board, false).iter().map(|places| places[0] % fit.board.width));
        (2..rows.len()).all(|at| starts[at].cmp(&starts[at - 1]) == rows[at].indent().cmp(&rows[at - 1].indent()))
    };
    if fits.iter().any(is_indented_so) {
        fits.retain(is_indented_so);
    }
    fits
}

/// Takes fits with a symbol in every place.
fn by_symbols(mut fits: Vec<Fit>) -> Option<Result<Vec<Fit>, Phrase>> {
    if fits.iter().any(Fit::has_marked_holes) {
        fits.retain(Fit::has_marked_holes);
        return Some(Ok(fits));
    }
    let any = &fits[0];
    if !any.has_enough_digits() || !any.is_wider_than_a_grid() {
        return None;
    }
    if any.has_unknown_holes() {
        return Some(Err(phrase!("read.unknownLayout")));
    }
    let nearest = fits.iter().min_by_key(|fit| fit.strays().len())?;
    let (strays, clues) = (nearest.strays(), nearest.clues().count());
    if let Some(&stray) = strays.first() {
        let (row, column) = (stray / nearest.board.width + 1, stray % nearest.board.width + 1);
        let cause = phrase!("read.clueInHole", row = row, column = column, layout = nearest.name()?);
        return (strays.len() * CLUES_TO_A_STRAY <= clues).then_some(Err(cause));
    }
    fits.retain(|fit| fit.strays().is_empty());
    // Without holes, it may be a large grid whose high digits are yet to be typed.
    let is_one_grid = |fit: &Fit| {
        let puzzle = fit.puzzle();
        fit.board.cells().count() == fit.board.area()
            && clashes(&puzzle)
            && !clashes(&General::plain(fit.board.width, puzzle.clues))
    };
    (!fits.iter().any(is_one_grid)).then_some(Ok(fits))
}

fn clashes(General { houses, clues, .. }: &General) -> bool {
    let repeats = |cells: &Vec<usize>| {
        (1..cells.len())
            .any(|at| clues[cells[at]] > 0 && cells[..at].iter().any(|&cell| clues[cell] == clues[cells[at]]))
    };
    houses.rows.iter().chain(&houses.columns).chain(&houses.regions).any(repeats)
}

/// The first row that keeps a layout from fitting, where nearly all do.
fn bad_row(boards: &[Board], rows: &[&Row]) -> Option<Error> {
    let mut forms = boards.iter().flat_map(|&board| [true, false].map(|writes_holes| rows_of(board, writes_holes)));
    forms.find_map(|wanted| {
        let bad = Vec::from_iter((0..rows.len()).filter(|&at| rows[at].width() != wanted[at].len()));
        let &at = bad.first().filter(|_| bad.len() <= MOST_BAD_ROWS && rows.len() > 1)?;
        let cause = phrase!("read.rowLength", row = at + 1, cells = rows[at].width(), size = wanted[at].len());
        Some(Error::parse(rows[at].line, cause))
    })
}

impl Fit {
    /// One row may hold the whole board.
    fn new(board: Board, rows: &[&Row], writes_holes: bool) -> Option<Self> {
        let mut wanted = rows_of(board, writes_holes);
        let places = wanted.concat();
        if rows.len() == 1 {
            wanted = vec![places.clone()];
        }
        if !rows.iter().map(|row| row.width()).eq(wanted.iter().map(Vec::len)) {
            return None;
        }
        let mut symbols = vec![b' '; board.area()];
        places.iter().zip(rows.iter().flat_map(|row| row.symbols())).for_each(|(&at, symbol)| symbols[at] = symbol);
        Some(Self { board, places, symbols })
    }

    pub fn puzzle(&self) -> General {
        let mut puzzle = General::blank(self.board);
        self.clues().for_each(|cell| puzzle.clues[cell] = self.symbols[cell] - b'0');
        puzzle
    }

    fn name(&self) -> Option<Phrase> {
        self.board.arrangement.map(Arrangement::full_name)
    }

    fn clues(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.symbols.len()).filter(|&at| is_clue(self.symbols[at]))
    }

    fn strays(&self) -> Vec<usize> {
        self.clues().filter(|&at| !self.board.has(at)).collect()
    }

    fn has_enough_digits(&self) -> bool {
        (b'1'..=b'9').filter(|digit| self.symbols.contains(digit)).count() >= FEWEST_DIGITS
    }

    /// As against one grid on a larger sheet.
    fn is_wider_than_a_grid(&self) -> bool {
        let columns = self.clues().map(|at| at % self.board.width);
        columns.clone().max().zip(columns.min()).is_some_and(|(last, first)| last - first >= self.board.digits)
    }

    fn has_marked_holes(&self) -> bool {
        let Some(hole) = (0..self.symbols.len()).find(|&at| !self.board.has(at)) else { return false };
        let mark = self.symbols[hole];
        !is_clue(mark) && (0..self.symbols.len()).all(|at| (self.symbols[at] == mark) != self.board.has(at))
    }

    /// Beside its blanks it has a symbol that fills only whole boxes, and some of those are this board's.
    fn has_unknown_holes(&self) -> bool {
        let Board { width, .. } = self.board;
        let corner_of_box = |at: usize| at / (3 * width) * 3 * width + at % width / 3 * 3;
        let is_mark = |mark: u8| {
            let is_like_its_box = |at: usize| (self.symbols[at] == mark) == (self.symbols[corner_of_box(at)] == mark);
            (0..self.symbols.len()).all(is_like_its_box)
        };
        let mut marks = self.board.cells().map(|cell| self.symbols[cell]).filter(|&symbol| !is_clue(symbol));
        marks.any(is_mark)
    }
}
