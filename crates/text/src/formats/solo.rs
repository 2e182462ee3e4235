//! A game id of Simon Tatham's Solo, such as `2x3k:zj,_aa__…,3_9a8…`.

use ninefold_model::{
    Phrase,
    general::{Board, General, Rule, SIZES},
};

use super::killer::cage_with_one_sum;
use crate::symbols::is_cell;

struct Parameters {
    size: usize,
    /// None for a jigsaw.
    box_height: Option<usize>,
    has_diagonals: bool,
    has_cages: bool,
}

pub(super) fn read(line: &str) -> Option<Result<General, Phrase>> {
    let (head, description) = line.split_once([':', '#'])?;
    let parameters = Parameters::read(head)?;
    if line[head.len()..].starts_with('#') {
        return description.bytes().all(|byte| byte.is_ascii_digit()).then(|| Err(phrase!("read.soloSeed")));
    }
    let is_of_id = |byte: u8| byte.is_ascii_digit() || byte.is_ascii_lowercase() || b"_,".contains(&byte);
    let is_id = description.bytes().all(is_of_id) && description.bytes().any(|byte| byte.is_ascii_lowercase());
    // A classic line may stand after its size, with `x` for a blank.
    let is_id = is_id && !(description.len() == 81 && description.bytes().all(is_cell));
    is_id.then(|| parameters.puzzle(description))
}

/// The page that plays it has the id after `#`.
pub(super) fn read_link(link: &str) -> Option<Result<General, Phrase>> {
    read(link.split_once('#')?.1)
}

/// A saved game has the id's halves on lines such as `DESC    :49:d7c2…`.
pub(crate) fn read_save(text: &str) -> Option<Result<General, Phrase>> {
    let field = |name: &str| text.lines().find(|line| line.starts_with(name))?.splitn(3, ':').nth(2);
    field("GAME").filter(|&game| game == "Solo")?;
    Some(
        Parameters::read(field("CPARAMS").or_else(|| field("PARAMS"))?)?
            .puzzle(field("DESC").filter(|id| id.is_ascii())?),
    )
}

fn number(text: &str) -> Option<(usize, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    Some((text[..digits].parse::<u16>().ok()?.into(), &text[digits..]))
}

impl Parameters {
    fn read(head: &str) -> Option<Self> {
        let (first, rest) = number(head)?;
        let (size, box_height, flags) = match rest.strip_prefix('x').and_then(number) {
            Some((width, flags)) => (first * width, Some(first), flags),
            None => (first, None, rest.strip_prefix('j')?),
        };
        // What follows a `d` is the difficulty, which may be `x` too.
        let rules = flags.split('d').next()?;
        let is_id = SIZES.contains(&size) && flags.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_id.then_some(Self { size, box_height, has_diagonals: rules.contains('x'), has_cages: rules.contains('k') })
    }

    fn puzzle(&self, description: &str) -> Result<General, Phrase> {
        let board = Board::square(self.size);
        let mut parts = description.split(',');
        let mut next = || parts.next().unwrap_or_default();
        let clues = numbers(next(), board).filter(|clues| clues.iter().all(|&clue| clue <= self.size));
        let clues = clues.ok_or_else(|| phrase!("read.soloClues"))?;
        let mut puzzle = General::plain(self.size, clues.into_iter().map(|clue| clue as u8).collect());
        if let Some(height) = self.box_height {
            puzzle.houses.regions = board.boxes(height);
        } else {
            let pieces = pieces(next(), board).ok_or_else(|| phrase!("read.soloWalls"))?;
            let piece_of = |cell| pieces.iter().position(|piece| piece.contains(&cell));
            puzzle.set_regions(&Vec::from_iter(board.cells().map(piece_of)))?;
        }
        if self.has_cages {
            let (cages, sums) =
                pieces(next(), board).zip(numbers(next(), board)).ok_or_else(|| phrase!("read.soloWalls"))?;
            for cells in cages {
                puzzle.rules.push(cage_with_one_sum(cells, &sums, board)?);
            }
        }
        puzzle.rules.extend(Rule::diagonals().into_iter().filter(|_| self.has_diagonals));
        puzzle.checked()
    }
}

/// A letter is that many blanks, and `_` parts two numbers.
fn numbers(mut text: &str, board: Board) -> Option<Vec<usize>> {
    let mut cells = Vec::new();
    while let Some(first) = text.bytes().next().filter(|_| cells.len() <= board.area()) {
        if let Some((value, rest)) = number(text) {
            cells.push(value);
            text = rest;
        } else {
            cells.extend((b'a'..=first).map(|_| 0));
            text = &text[1..];
        }
    }
    (cells.len() == board.area()).then_some(cells)
}

/// The edges come row by row and then column by column. A letter is that many open ones and a wall, `_` is a wall
/// alone, and `z` is 25 open ones alone.
fn pieces(text: &str, board: Board) -> Option<Vec<Vec<usize>>> {
    let size = board.width;
    let each_way = size * (size - 1);
    let mut is_open = Vec::new();
    for byte in text.bytes().take(2 * each_way + 2) {
        is_open.extend((b'a'..=byte.min(b'y')).map(|_| true));
        is_open.extend((byte != b'z').then_some(false));
    }
    let edge = |a: usize, b: usize| match (a.min(b) / size, a.min(b) % size) {
        (row, column) if a.abs_diff(b) == 1 => row * (size - 1) + column,
        (row, column) => each_way + column * (size - 1) + row,
    };
    (is_open.len() == 2 * each_way + 1).then(|| board.pieces(|a, b| is_open[edge(a, b)]))
}
