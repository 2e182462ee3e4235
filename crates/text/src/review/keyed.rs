//! Clues that are keyed by their cells' names, as in `{"A1": 5}` or `r1c1=5`.

use ninefold_model::{
    general::{General, SIZES},
    grid::FEWEST_CLUES,
};

use crate::{
    cages::Find,
    numbers::{Axis, Number, are_transposed, breaks, numbers},
};

/// A word, or the end of the outermost brackets.
const ENDS_LIST: u16 = breaks::PROSE | breaks::BRACKET;

pub(super) fn find(text: &str) -> Vec<Find> {
    // These are values, and end no list.
    let text = text.replace("null", "0   ").replace("None", "0   ");
    numbers(&text).chunk_by(|_, next| next.breaks & ENDS_LIST == 0).filter_map(read).collect()
}

fn read(list: &[Number]) -> Option<Find> {
    let is_name = |number: &Number| matches!(number.axis, Axis::Letter | Axis::Row);
    let list = &list[list.iter().position(is_name)?..];
    let (mut places, mut digits) = (Vec::new(), Vec::new());
    for entry in list.chunk_by(|_, next| !is_name(next)) {
        let [first, second, value @ ..] = entry else { return None };
        places.push((first.value.checked_sub(1)?, second.value.checked_sub(1)?));
        digits.push(match value {
            [] => None,
            [digit] if digit.breaks & breaks::LINE == 0 => Some(digit.value),
            _ => return None,
        });
    }
    let highest = places.iter().map(|&(row, column)| row.max(column) + 1).max()?;
    let is_whole = places.len() == highest * highest;
    let side = match highest.max(digits.iter().copied().max()?.unwrap_or(0)) {
        _ if is_whole => highest,
        ..=4 => 4,
        5..=6 => 6,
        7..=9 => 9,
        side => side,
    };
    // Fewer may be the steps of a hint.
    let fewest = if side < 9 { side } else { FEWEST_CLUES };
    let is_meant = is_whole || !digits.contains(&None) && digits.len() >= fewest;
    if !is_meant || !SIZES.contains(&side) || digits.iter().any(|&digit| digit > Some(side)) {
        return None;
    }
    let is_transposed = list[0].axis == Axis::Letter && are_transposed(&Vec::from_iter(places.chunks(1)));
    let mut clues = vec![None; side * side];
    for ((row, column), digit) in places.into_iter().zip(digits) {
        let cell = if is_transposed { column * side + row } else { row * side + column };
        if clues[cell].replace(digit.unwrap_or(0) as u8).is_some() {
            return None;
        }
    }
    let puzzle = General::plain(side, clues.into_iter().map(Option::unwrap_or_default).collect());
    let span = list[0].span.start..list[list.len() - 1].span.end;
    Some(Find { spans: Vec::from([span]), puzzle: Ok(puzzle) })
}
