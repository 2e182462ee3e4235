//! Which digits a grid's entries stand for. It follows from the size, and from the symbols that are there.
//!
//! | Symbols | Digits |
//! |---|---|
//! | Numbers | themselves |
//! | `1` to `9`, and letters | A is 10 |
//! | Letters alone | A is 1 |
//!
//! Above 9×9, a `0` that comes no more often than a digit may, in a grid that lacks the highest, is the first digit.

use ninefold_model::{
    Error, Phrase,
    general::{General, Notation},
    grid::{Candidates, Cell, Classic, FEWEST_CLUES, Grid},
};

use super::entry::Entry;
use crate::symbols::{FOREIGN, UNKNOWN};

/// Gives the line that holds a row.
type LineOf<'a> = &'a dyn Fn(usize) -> usize;

/// Takes exactly 81 entries.
pub(super) fn classic(entries: &[Entry], line_of: LineOf) -> Result<Classic, Error> {
    let mut puzzle = Classic::from(Grid::EMPTY);
    let mut has_null = false;
    for (cell, &entry) in Cell::all().zip(entries) {
        match entry {
            Entry::Clue(digit) => puzzle.clues[cell] = Some(digit),
            Entry::Blank(_) => has_null |= entry == Entry::NULL,
            // Beside blanks, `12` is far more likely a slip than two candidates.
            Entry::Marks(digits) if puzzle.marks.is_some() || !entries.iter().any(|entry| entry.is_blank()) => {
                puzzle.marks.get_or_insert_with(|| Box::new(Candidates::ALL))[cell] = digits;
            }
            _ => return Err(Error::parse(line_of(cell.row()), fault(entry, cell)).at(cell)),
        }
    }
    // With another word for a blank and no 9, the zeros are digits.
    if has_null && entries.contains(&Entry::ZERO) && !entries.contains(&Entry::from_byte(b'9')) {
        return Err(Error::parse(line_of(0), phrase!("read.fromZero")));
    }
    let has_digit_in_each_third = entries.chunks(3).all(|three| !three[2].is_blank());
    if has_digit_in_each_third && are_triples(&puzzle.clues.numbers()) {
        return Err(Error::parse(line_of(0), phrase!("read.triples")));
    }
    Ok(puzzle)
}

/// Whether each three are a row, a column and a digit of a puzzle without a clash. As rows of nine, they have one.
pub(crate) fn are_triples(figures: &[u8]) -> bool {
    let (triples, []) = figures.as_chunks::<3>() else { return false };
    let is_possible = |(at, triple): (usize, &[u8; 3])| {
        let shares_two = |other: &[u8; 3]| (0..3).filter(|&place| other[place] == triple[place]).count() >= 2;
        triple.iter().all(|&figure| figure <= 9) && triple[2] > 0 && !triples[..at].iter().any(shares_two)
    };
    let has_repeat = |row: &[u8]| (0..row.len()).any(|at| row[at] > 0 && row[..at].contains(&row[at]));
    triples.len() >= FEWEST_CLUES && triples.iter().enumerate().all(is_possible) && figures.chunks(9).any(has_repeat)
}

#[cold]
fn fault(entry: Entry, cell: Cell) -> Phrase {
    let (row, column) = (cell.row() + 1, cell.column() + 1);
    let Entry::Character(byte) = entry else { return phrase!("read.garbled", row = row, column = column) };
    let character = char::from(byte).to_string();
    let what = match byte {
        FOREIGN | UNKNOWN => phrase!("read.unknownCharacter"),
        _ if byte.is_ascii_alphabetic() => phrase!("read.letter", letter = character),
        _ => phrase!("read.character", character = character),
    };
    phrase!("read.stray", what = what, row = row, column = column)
}

/// Takes the entries of a square of any other size.
pub(super) fn general(entries: &[Entry], line_of: LineOf) -> Result<General, Error> {
    let size = entries.len().isqrt();
    let letter = entries.iter().find_map(|entry| entry.letter());
    let has_numbers = entries.iter().any(|entry| entry.is_digit() && !entry.is_fault());
    let has_only_letters = size > 9 && letter.is_some() && !has_numbers;
    let reaches_x = has_only_letters && size > usize::from(b'X' - b'A');
    let zeros = entries.iter().filter(|entry| entry.value() == Some(0)).count();
    let has_highest = entries.iter().any(|entry| entry.value() == Some(size));
    let starts_at_zero = size > 9 && (1..=size).contains(&zeros) && !has_highest;
    let lowest_number = if starts_at_zero { 0 } else { 1 };
    let lowest = if has_only_letters { 10 } else { lowest_number };
    let mut puzzle = General::plain(size, vec![0; entries.len()]);
    for (cell, entry) in entries.iter().enumerate() {
        let value = if reaches_x { entry.value_with_x() } else { entry.value() };
        let Some(index) = value.and_then(|value| value.checked_sub(lowest)) else { continue };
        if index >= size {
            let cause = phrase!("read.beyondSize", row = cell / size + 1, column = cell % size + 1, size = size);
            return Err(Error::parse(line_of(cell / size), cause).at_indexes(puzzle.board, vec![cell]));
        }
        puzzle.clues[cell] = index as u8 + 1;
    }
    let symbol = |value: usize| match (char::from_digit(value as u32, 36), letter) {
        (Some(symbol), Some(b'a'..=b'z')) => symbol.to_string(),
        (Some(symbol), Some(_)) => symbol.to_ascii_uppercase().to_string(),
        _ => value.to_string(),
    };
    let symbols = (lowest..lowest + size).map(symbol).collect();
    puzzle.about.notation = Some(Notation { symbols, joint: String::new() });
    Ok(puzzle)
}
