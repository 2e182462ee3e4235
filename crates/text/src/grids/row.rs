//! The cells of one line.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use ninefold_model::{general::SIZES, grid::Digit};

use super::{
    entry::{Entry, count_up},
    tokens::{self, WALL},
};
use crate::{
    Layout,
    symbols::{count, is_lookalike, is_punctuation},
};

/// The side of the largest grid.
pub(crate) const WIDEST: usize = *SIZES.end();
/// A row with this many cells may have been meant to have nine.
pub(super) const NEAR_NINE: RangeInclusive<usize> = 7..=11;
const MOST_FAULTS: usize = 2;

/// The memory of a grid's rows, kept for the next grid's.
pub(super) type Spares = ArrayVec<Vec<Entry>, 9>;

#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    pub layout: Layout,
    pub entries: Vec<Entry>,
    /// How many tokens its cells stand in.
    pub groups: usize,
    /// How many boxes its walls or gaps show.
    pub stacks: usize,
    pub has_commas: bool,
    pub among_words: bool,
    /// A name such as `A` or `r1` stood beside it.
    pub is_labelled: bool,
    /// Its blanks are spaces, so a digit that was left out would pass for one.
    pub by_column: bool,
}

impl Row {
    #[inline]
    pub fn new(line: usize, entries: Vec<Entry>, groups: usize) -> Self {
        let (has_commas, among_words, is_labelled, by_column) = Default::default();
        Self { line, layout: Layout::Rows, entries, groups, stacks: 1, has_commas, among_words, is_labelled, by_column }
    }

    /// Nine digits and dots, side by side or with a space between each two.
    #[inline]
    pub fn plain(text: &[u8], line: usize, spares: &mut Spares) -> Option<Self> {
        let is_plain = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
        let is_spaced = || text.chunks(2).all(|pair| is_plain(&pair[0]) && matches!(pair, [_] | [_, b' ']));
        let (step, groups, layout) = match text.len() {
            9 if text.iter().all(is_plain) => (1, 1, Layout::Rows),
            17 if is_spaced() => (2, 9, Layout::Spaced),
            _ => return None,
        };
        let entry = |byte: u8| Digit::new(byte.wrapping_sub(b'0')).map_or(Entry::Blank(byte), Entry::Clue);
        let mut entries = spares.pop().unwrap_or_default();
        entries.clear();
        entries.extend((0..9).map(|column| entry(text[column * step])));
        Some(Self { layout, ..Self::new(line, entries, groups) })
    }

    /// Nine fields between commas, of which some are empty and the others clues.
    pub fn plain_fields(text: &[u8], line: usize) -> Option<Self> {
        if !(9..17).contains(&text.len()) {
            return None;
        }
        let mut entries = Vec::with_capacity(9);
        for field in text.split(|&byte| byte == b',') {
            entries.push(match field {
                [] => Entry::EMPTY,
                [figure] => Entry::Clue(Digit::new(figure.wrapping_sub(b'0'))?),
                _ => return None,
            });
        }
        (entries.len() == 9).then(|| Self { layout: Layout::Table(','), ..Self::new(line, entries, 9) })
    }

    /// A line that is nothing but cells, however many. `list` is the layout of the list that it came from.
    pub fn bare(text: &[u8], tokens: &[&[u8]], line: usize, list: Option<Layout>) -> Option<Self> {
        let is_border = is_punctuation(text) && text.iter().any(|byte| b"+=:".contains(byte));
        let text = tokens::without_label(text);
        let mut tokens: Vec<&[u8]> = tokens.iter().copied().filter(|&token| token != WALL).collect();
        let has_fields = has_blank_fields(&tokens);
        if !has_fields {
            tokens = tokens::without_fields(&tokens);
        }
        let mut row = Self::new(line, Vec::new(), tokens.len());
        if has_fields || tokens.iter().all(|token| Entry::plain(token).is_some()) {
            row.entries = tokens.iter().map(|token| Entry::plain(token).unwrap_or(Entry::Garbled)).collect();
            row.stacks = text.split(|&byte| byte == b'|').filter(|part| !part.trim_ascii().is_empty()).count();
        }
        if row.width() < *SIZES.start() && tokens.iter().all(|token| token.len() == tokens[0].len()) {
            row.entries = tokens.concat().chunks(1).map(Entry::plain).collect::<Option<_>>()?;
            row.stacks = tokens.len();
        }
        row.has_commas = text.contains(&b',');
        row.layout = list.unwrap_or_else(|| layout_of(text, row.width()));
        (!is_border && row.width() >= *SIZES.start() && !row.is_word()).then_some(row)
    }

    #[inline]
    pub fn width(&self) -> usize {
        self.entries.len()
    }

    pub fn stands_apart(&self) -> bool {
        self.groups == self.width()
    }

    /// Whether nothing but cells stood on the line, side by side.
    pub fn is_solid(&self) -> bool {
        self.groups == 1 && !self.among_words
    }

    /// Letters in both cases are, and so are too few to be a large grid's row.
    fn is_word(&self) -> bool {
        let letters: Vec<u8> = self.entries.iter().filter_map(|entry| entry.letter()).collect();
        let is_mixed = letters.iter().any(u8::is_ascii_lowercase) && letters.iter().any(u8::is_ascii_uppercase);
        let labels = usize::from(self.stands_apart());
        let is_heading = self.stands_apart() && self.counts_up();
        is_mixed || self.width() <= 9 && letters.len() > labels && !is_heading
    }

    /// As the numbers or letters above a grid do, after an empty corner.
    pub fn counts_up(&self) -> bool {
        let corner = usize::from(self.entries[0] == Entry::EMPTY);
        count_up(&mut self.entries[corner..].iter().copied()).is_some()
    }

    /// How many digits repeat one in their row or column, if the cells are laid out so many to a row.
    pub fn repeats(&self, side: usize) -> usize {
        let is_repeat = |&(at, entry): &(usize, &Entry)| {
            let mut above = self.entries[at % side..at].iter().step_by(side);
            entry.is_digit() && (self.entries[at - at % side..at].contains(entry) || above.any(|other| other == entry))
        };
        self.entries.iter().enumerate().filter(is_repeat).count()
    }

    /// No grid has two kinds of blanks, but a serial number has zeros and hyphens.
    pub fn is_serial(&self) -> bool {
        self.entries.contains(&Entry::ZERO) && self.entries.contains(&Entry::Blank(b'-'))
    }

    pub fn has_faults(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_fault())
    }

    /// Around its cells, or in the first as a title does.
    pub fn has_words(&self) -> bool {
        self.among_words || self.entries[0] == Entry::Garbled
    }

    /// The first of its blanks.
    pub fn blank(&self) -> Option<Entry> {
        self.entries.iter().copied().find(|entry| entry.is_blank())
    }

    pub fn is_all_blank(&self) -> bool {
        self.entries.iter().all(|entry| entry.is_blank())
    }

    /// As a sheet's spare rows are.
    pub fn is_empty(&self) -> bool {
        self.entries.iter().all(|&entry| entry == Entry::EMPTY)
    }

    /// Dashes are a row only in a grid whose blanks they are.
    #[inline]
    pub fn may_be_border(&self) -> bool {
        matches!(self.entries[0], Entry::Blank(b'-' | b'_' | b'*')) && self.is_all_blank()
    }

    /// Whether it is near enough to a row of a 9×9 grid to be reported rather than passed over.
    pub fn is_plausible(&self) -> bool {
        let is_odd = |entry: &&Entry| entry.is_fault() && !entry.letter().is_some_and(is_lookalike);
        NEAR_NINE.contains(&self.width()) && self.entries.iter().filter(is_odd).count() <= MOST_FAULTS
    }
}

/// Whether the empty fields are a row's blanks, rather than the room around it. One `0` may be a digit.
fn has_blank_fields(tokens: &[&[u8]]) -> bool {
    let entries: Vec<Option<Entry>> = tokens.iter().map(|token| Entry::plain(token)).collect();
    let count = |wanted| entries.iter().filter(|&&entry| entry == wanted).count();
    // One word is a bad cell, unless it stands first, as a title does.
    let is_row = count(None) <= 1 && entries.first() != Some(&None);
    let spells_blanks_out = entries.iter().flatten().any(|entry| entry.is_spelt_blank());
    let has_stray_end = entries.last() == Some(&Some(Entry::EMPTY)) && count(Some(Entry::ZERO)) > 1;
    is_row && count(Some(Entry::EMPTY)) > 0 && !spells_blanks_out && !has_stray_end
}

/// A spreadsheet's rows are answered with the same separator, and so are cells with only spaces between them.
pub(super) fn layout_of(text: &[u8], cells: usize) -> Layout {
    let separator = b"\t,;".iter().find(|&&separator| count(text, |byte| byte == separator) + 1 >= cells);
    match separator {
        Some(&separator) => Layout::Table(separator.into()),
        None if is_spaced(text, cells) => Layout::Spaced,
        None => Layout::Rows,
    }
}

fn is_spaced(text: &[u8], cells: usize) -> bool {
    let (mut words, mut characters, mut follows_space) = (0, 0, true);
    for &byte in text {
        let is_space = byte == b' ';
        words += usize::from(follows_space & !is_space);
        characters += usize::from(!is_space & (byte != b'-'));
        follows_space = is_space;
    }
    // Longer words are pencil marks, and more words are walls or labels.
    words == cells && characters <= cells * if cells > 9 { 2 } else { 1 }
}
