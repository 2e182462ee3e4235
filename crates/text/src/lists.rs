//! Undoes the wrapping of array literals: each innermost list becomes one piece of text, whether the
//! source put nine of them on a line or spread one over nine lines.

use std::mem;

use crate::{
    JsonShape, Layout, Record,
    grids::{Grids, Piece, WIDEST, classic_width, is_word},
    limit::{DEEPEST, too_deep},
    symbols::{count, is_separator},
};

/// A line with a longer token is no part of a wrapped list.
const LONGEST_ITEM: usize = 12;
/// Fewer items in brackets are an index or an aside, such as `[9]` or `(hard)`.
const FEWEST_ITEMS: usize = 4;
/// A list that is still open after this many bytes is no row or puzzle, and is read line by line.
const LONGEST_WRAPPED: usize = 4096;

/// An open list that holds no other so far.
struct Innermost {
    bracket: u8,
    line: usize,
    text: Vec<u8>,
}

#[derive(Default)]
pub(crate) struct Lists {
    depth: usize,
    open: Option<Innermost>,
    /// The last bracket closed a list of cells.
    after_list: bool,
}

impl Lists {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.open.is_none()
    }

    pub fn push(&mut self, text: &[u8], line: usize, grids: &mut Grids) {
        let mut around = Vec::new();
        let mut had_list = false;
        let mut rest = text;
        while let [byte, tail @ ..] = rest {
            rest = tail;
            match byte {
                b'(' if let Some(after) = self.unwrap_value(tail) => rest = after,
                b'[' | b'{' | b'(' => {
                    // A list of lists begins, so one that was cut off has ended.
                    let is_nested =
                        self.open.as_ref().is_some_and(|list| list.line == line && list.text.trim_ascii().is_empty());
                    self.abandon(line, &mut around, grids);
                    if is_nested && mem::take(&mut self.after_list) {
                        grids.end();
                    }
                    self.depth += 1;
                    if self.depth > DEEPEST {
                        *self = Self::default();
                        return grids.whole(Record::failed(line, too_deep()));
                    }
                    self.open = Some(Innermost { bracket: *byte, line, text: Vec::new() });
                }
                b']' | b'}' | b')' => had_list |= self.close(line, &mut around, grids),
                _ => self.open.as_mut().map_or(&mut around, |list| &mut list.text).push(*byte),
            }
        }
        if let Some(list) = &mut self.open {
            let last_line = list.text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            // JSON that is written an item to a line may have a word for a cell.
            let is_inner_string =
                self.depth > 1 && matches!(last_line.trim_ascii(), [b'"', .., b'"'] | [b'"', .., b'"', b',']);
            let goes_on = |token: &[u8]| token.len() <= LONGEST_ITEM && (is_inner_string || !is_word(token));
            if list.text.len() < LONGEST_WRAPPED && last_line.split(|&byte| is_separator(byte)).all(goes_on) {
                list.text.push(b'\n');
                had_list |= around.trim_ascii().is_empty();
            } else {
                self.abandon(line, &mut around, grids);
                self.depth = self.depth.saturating_sub(1);
            }
        }
        grids.text(&around, line, if had_list { Piece::Aside } else { Piece::Line });
    }

    /// Gives up on a list that never closed.
    pub fn finish(&mut self, grids: &mut Grids) {
        self.abandon(0, &mut Vec::new(), grids);
    }

    /// Inside a list, reads `Some(5)` or `np.int64(5)` as `5`, and returns the text after it.
    fn unwrap_value<'a>(&mut self, after_bracket: &'a [u8]) -> Option<&'a [u8]> {
        let text = &mut self.open.as_mut()?.text;
        let length = after_bracket.iter().take(4).position(|&byte| byte == b')')?;
        let name = text.iter().rev().take(16).take_while(|&&byte| !is_separator(byte) && byte != b'\n').count();
        (name > 1).then(|| {
            text.truncate(text.len() - name);
            text.extend(&after_bracket[..length]);
            &after_bracket[length + 1..]
        })
    }

    /// Treats the open list as ordinary text: earlier lines are passed on, and the rest joins `around`.
    fn abandon(&mut self, line: usize, around: &mut Vec<u8>, grids: &mut Grids) {
        let Some(list) = self.open.take() else { return };
        for (number, text) in (list.line..).zip(list.text.split(|&byte| byte == b'\n')) {
            if number == line {
                around.push(b' ');
                around.extend(if text == b" " { b"." } else { text });
                around.push(b' ');
            } else if !text.trim_ascii().is_empty() {
                let is_aside = self.after_list && list.line == number;
                grids.text(text, number, if is_aside { Piece::Aside } else { Piece::Line });
            }
        }
    }

    /// Handles a closing bracket, and says whether it passed on a list of cells.
    fn close(&mut self, line: usize, around: &mut Vec<u8>, grids: &mut Grids) -> bool {
        self.depth = self.depth.saturating_sub(1);
        let items = |list: &mut Innermost| {
            let values = list.text.split(|&byte| is_separator(byte) || byte == b'\n').filter(|item| !item.is_empty());
            values.take(FEWEST_ITEMS).count() == FEWEST_ITEMS
                || count(&list.text, |byte| byte == b',') + 1 >= FEWEST_ITEMS
        };
        let Some(list) = self.open.take_if(items) else {
            let was_outer = self.open.is_none();
            self.abandon(line, around, grids);
            if was_outer && mem::take(&mut self.after_list) {
                grids.end();
            }
            return false;
        };
        grids.text(&mem::take(around), line, Piece::Aside);
        list.pass_on(grids);
        self.after_list = true;
        true
    }
}

impl Innermost {
    fn pass_on(mut self, grids: &mut Grids) {
        let quotes = count(&self.text, |byte| byte == b'"' || byte == b'\'');
        let commas = count(&self.text, |byte| byte == b',');
        let quoted =
            quotes > 0 && !self.text.windows(2).any(|pair| b", ".contains(&pair[0]) && pair[1].is_ascii_digit());
        let json =
            |shape| if self.bracket == b'[' && commas > 0 { Layout::Json { shape, quoted } } else { Layout::Rows };
        let whole =
            json(if quoted && (commas + 1).pow(2) < self.text.len() { JsonShape::Rows } else { JsonShape::Flat });
        let row = json(JsonShape::Board);
        let width = |row: &&[u8]| classic_width(row);
        let rows = self.text.split(|&byte| byte == b'\n' || byte == b';');
        let is_short = self.text.len() <= LONGEST_WRAPPED;
        // MATLAB's rows, rows as strings, or a flat array with a row on each line.
        if is_short && rows.clone().filter(|row| width(row) == 9).count() >= 5 {
            for (number, text) in (self.line..).zip(self.text.split(|&byte| byte == b'\n')) {
                text.split(|&byte| byte == b';').for_each(|row| grids.text(row, number, Piece::List(whole)));
            }
            return grids.end();
        }
        self.text.iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b' ');
        let is_row = is_short && width(&&self.text[..]) <= WIDEST;
        grids.text(&self.text, self.line, Piece::List(if is_row { row } else { whole }));
    }
}
