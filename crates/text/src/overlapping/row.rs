//! The cells and the holes of one line, each a single character.

use ninefold_model::general::Stencil;

use crate::{
    JsonShape, Layout,
    symbols::{is_cell, is_separator, to_ascii},
};

/// Stands for an empty field.
const EMPTY: u8 = 0;
/// A word this long is a whole board, and any others on its line are about it.
pub(super) const SHORTEST_BOARD: usize = 144;

pub(super) struct Row {
    pub line: usize,
    /// In ASCII.
    text: Vec<u8>,
    /// Where its cells and holes stand in that. A border or an empty line has none.
    places: Vec<usize>,
    /// That of the list which it came in.
    pub list: Option<Layout>,
}

fn is_symbol(byte: u8) -> bool {
    is_cell(byte) || matches!(byte, b'#' | EMPTY)
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() && !is_cell(byte)
}

/// The rows of a line that has nothing else. A list of lists may have them all.
pub(super) fn cut(line: &str, number: usize) -> Option<Vec<Row>> {
    let first_word = line.trim_start().split([' ', '\t', ',', ';']).next().unwrap_or_default();
    let line = if first_word.len() >= SHORTEST_BOARD && !first_word.contains('"') { first_word } else { line };
    if line.bytes().any(is_letter) {
        return None;
    }
    let text = Vec::from_iter(line.chars().filter_map(to_ascii));
    if !text.iter().all(|&byte| is_symbol(byte) || is_separator(byte)) {
        return None;
    }
    let quoted = text.iter().any(|byte| b"\"'".contains(byte));
    let pieces = Vec::from_iter(text.split(|byte| b"\"'".contains(byte)));
    let (pieces, shape) =
        if quoted && pieces.iter().any(|piece| piece.iter().filter(|&&byte| is_symbol(byte)).count() > 1) {
            (pieces, JsonShape::Rows)
        } else if text.contains(&b']') {
            (text.split(|&byte| byte == b']').collect(), JsonShape::Board)
        } else {
            return Some(vec![Row::new(with_empty_fields(&text), number, None)?]);
        };
    pieces.into_iter().map(|piece| Row::new(piece.to_vec(), number, Some(Layout::Json { shape, quoted }))).collect()
}

/// Marks the empty fields of a spreadsheet's row. A separator after the last cell makes none.
fn with_empty_fields(text: &[u8]) -> Vec<u8> {
    let Some(&separator) = b"\t,;".iter().find(|separator| text.contains(separator)) else { return text.to_vec() };
    let mut fields = Vec::from_iter(text.split(|&byte| byte == separator));
    if fields.iter().any(|field| field.trim_ascii().len() > 1) {
        return text.to_vec();
    }
    let in_threes = fields.len() / 3 * 3;
    for field in fields[..in_threes].iter_mut().filter(|field| field.trim_ascii().is_empty()) {
        *field = &[EMPTY];
    }
    fields.join(&separator)
}

impl Row {
    /// There is none if it has a number of two figures, as only a larger grid does.
    fn new(text: Vec<u8>, line: usize, list: Option<Layout>) -> Option<Self> {
        let longest = text.split(|&byte| !is_symbol(byte)).map(<[u8]>::len).max();
        let has_digits = text.iter().any(u8::is_ascii_digit);
        let is_border = !has_digits && text.iter().any(|byte| b"+=".contains(byte));
        let places = (0..text.len()).filter(|&at| is_symbol(text[at]) && !is_border).collect();
        (longest != Some(2) || !has_digits).then_some(Self { line, text, places, list })
    }

    pub fn width(&self) -> usize {
        self.places.len()
    }

    pub fn symbols(&self) -> impl Iterator<Item = u8> + Clone {
        self.places.iter().map(|&at| self.text[at])
    }

    pub fn indent(&self) -> usize {
        self.places[0]
    }

    /// Whether spaces stand where a third of a row could.
    pub fn has_spaces_for_holes(&self) -> bool {
        let runs_are_boxes = self.text.chunk_by(|a, b| (*a == b' ') == (*b == b' ')).all(|run| run.len() % 3 == 0);
        runs_are_boxes && self.text.contains(&b' ')
    }

    /// Adds it to a stencil as a line, with a gap for each symbol that `cell_of` gives a cell.
    pub fn cut_into(&self, stencil: &mut Stencil, cell_of: &mut dyn FnMut() -> Option<usize>) {
        for (at, &byte) in self.text.iter().enumerate() {
            match self.places.contains(&at).then(&mut *cell_of).flatten() {
                Some(cell) => stencil.gaps.push((stencil.text.len(), cell)),
                None => stencil.text.extend((byte != EMPTY).then_some(char::from(byte))),
            }
        }
        stencil.text.push('\n');
    }
}
