//! What a line is, unless it turns out to be a row of another size than nine.

use ninefold_model::{
    Error,
    grid::{Classic, FEWEST_CLUES},
};

use super::{
    alphabet,
    entry::Entry,
    margins::{self, Inner},
    row::{NEAR_NINE, Row, WIDEST, layout_of},
    tokens::{self, LONGEST},
};
use crate::{
    JsonShape, Layout, Record,
    symbols::{count, is_cell, is_clue, is_lookalike, is_punctuation, is_separator},
};

/// A number of more digits is no count.
pub(super) const LONGEST_COUNT: usize = 8;
/// Fewer cells on a line are prose, or a number.
pub(super) const FEWEST_CELLS: usize = 4;
/// A number among more tabs is a cell of a spreadsheet's row.
const MOST_TABS_BY_A_COUNT: usize = 3;
/// Among words, fewer cells than this are not meant as a whole puzzle.
const FEWEST_AMONG_WORDS: usize = 60;
/// A line is no puzzle if one of this many entries is no cell.
const CELLS_TO_A_FAULT: usize = 8;
/// More dots than this are a border.
const LONGEST_EMPTY_ROW: usize = 16;

pub(super) enum Reading {
    Row(Row),
    /// It is a count if puzzles follow it directly, and otherwise a title or a short row.
    Number(Row),
    /// A whole one, or a try at one, with its text.
    Puzzle(Record, Vec<u8>),
    Prose(usize, Vec<u8>),
    /// An empty line.
    Gap,
    /// A border, or a list that has no cells.
    Nothing,
}

impl Reading {
    pub fn row_of_nine(&self) -> Option<&Row> {
        match self {
            Self::Row(row) if row.width() == 9 => Some(row),
            _ => None,
        }
    }
}

/// `list` is the layout of the bracketed list that the text came from, if it did.
pub(super) fn read(text: &[u8], tokens: &[&[u8]], line: usize, list: Option<Layout>) -> Reading {
    let prose = || if list.is_some() { Reading::Nothing } else { Reading::Prose(line, text.to_vec()) };
    let board = list.filter(|layout| matches!(layout, Layout::Json { shape: JsonShape::Flat | JsonShape::Rows, .. }));
    let puzzle = |read| Reading::Puzzle(Record::classic(line, board.unwrap_or(Layout::Line), read), text.to_vec());
    if let Some(reading) = number_or_gap(text, line).filter(|_| list.is_none()) {
        return reading;
    }
    if text.len() > LONGEST {
        let cells = count(text, is_cell);
        let has_only_cells = cells + count(text, is_separator) == text.len() && count(text, is_clue) > 0;
        return if has_only_cells { puzzle(Err(cell_count(line, cells))) } else { prose() };
    }
    if text.len() == 81 && text.windows(3).any(|three| three == b"   ") && text.iter().all(|&b| is_clue(b) || b == b' ')
    {
        return puzzle(alphabet::classic(&tokens::spaces_as_blanks(text), &|_| line));
    }
    let Inner { tokens, among_words } = margins::trim_tokens(tokens);
    let by_column = tokens::by_column(text);
    let mut row = Row { among_words, by_column: by_column.is_some(), ..Row::new(line, Vec::new(), tokens.len()) };
    row.entries = by_column.unwrap_or_else(|| tokens::entries(&tokens));
    row.layout = list.unwrap_or_else(|| layout_of(text, 9));
    margins::trim_names(&mut row);
    let width = row.width();
    let has_digits = tokens.iter().copied().flatten().any(|&byte| byte.is_ascii_digit() || is_lookalike(byte));
    let is_wide_title = among_words && width > WIDEST;
    if !has_digits && (is_wide_title || !are_blank_cells(&row.entries, text)) {
        return if !among_words && is_punctuation(text) { Reading::Nothing } else { prose() };
    }
    if are_triples(&tokens) {
        return puzzle(Err(Error::parse(line, phrase!("read.triples"))));
    }
    let faults = row.entries.iter().filter(|entry| entry.is_fault()).count();
    if width > WIDEST {
        let is_puzzle = faults * CELLS_TO_A_FAULT < width && (!among_words || width >= FEWEST_AMONG_WORDS);
        return if is_puzzle { puzzle(read_groups(text, &tokens, line)) } else { prose() };
    }
    let is_row = if among_words { (9..=10).contains(&width) && faults <= 1 } else { width >= FEWEST_CELLS };
    let is_lettered = row.entries.iter().all(|entry| matches!(entry, Entry::Character(b'A'..=b'K' | b'a'..=b'k')));
    if is_row && !is_lettered { Reading::Row(row) } else { prose() }
}

pub(super) fn cell_count(line: usize, cells: usize) -> Error {
    Error::parse(line, phrase!("read.cellCount", cells = cells))
}

/// The entries that a 9×9 grid would take from a text.
pub(super) fn entries(text: &[u8]) -> Vec<Entry> {
    tokens::entries(&margins::trim_tokens(&tokens::cut(text)).tokens)
}

pub(crate) fn classic_width(text: &[u8]) -> usize {
    entries(text).len()
}

fn number_or_gap(text: &[u8], line: usize) -> Option<Reading> {
    let digits = text.trim_ascii();
    let is_number = matches!(digits, [b'0'] | [b'1'..=b'9', ..]) && digits.iter().all(u8::is_ascii_digit);
    match text.len() {
        // Nine characters are a row whose blanks are spaces.
        9 => None,
        _ if text.iter().all(|&byte| byte == b' ') => Some(Reading::Gap),
        _ if !is_number || digits.len() > LONGEST_COUNT => None,
        _ if count(text, |byte| byte == b'\t') > MOST_TABS_BY_A_COUNT => None,
        _ => Some(Reading::Number(Row::new(line, tokens::spaces_as_blanks(digits), 1))),
    }
}

/// Whether each token is a row, a column and a digit. 27 of those would pass for a full grid, but not for a solved one.
fn are_triples(tokens: &[&[u8]]) -> bool {
    let is_triple = |token: &&[u8]| token.len() == 3 && token.iter().all(|&byte| is_clue(byte));
    let repeats_a_digit = |token: &&&[u8]| token[0] == token[1] || token[1] == token[2] || token[0] == token[2];
    tokens.len() >= FEWEST_CLUES && tokens.iter().all(is_triple) && tokens.iter().filter(repeats_a_digit).count() > 1
}

/// Whether a line without digits is an empty row or an empty puzzle, rather than a border.
fn are_blank_cells(entries: &[Entry], text: &[u8]) -> bool {
    match entries.first() {
        Some(first) if entries.iter().any(|entry| entry != first) => false,
        Some(Entry::Blank(b'-' | b'_' | b'*')) => entries.len() == 9 && !text.contains(&b'+'),
        Some(Entry::Blank(_)) => (entries.len() <= LONGEST_EMPTY_ROW || entries.len() == 81) && !text.contains(&b'='),
        _ => false,
    }
}

/// Reads a whole puzzle whose cells stand apart or in groups, perhaps between a number and a rating.
fn read_groups(text: &[u8], tokens: &[&[u8]], line: usize) -> Result<Classic, Error> {
    let is_group = |token: &[u8]| token.len() == tokens[tokens.len() / 2].len() || Entry::from_token(token).is_blank();
    let start = tokens.iter().take_while(|token| !is_group(token)).count();
    let end = tokens.len() - tokens.iter().rev().take_while(|token| !is_group(token)).count();
    let inner = &tokens[start..end];
    let tokens = if tokens::entries(inner).len() == 81 { inner } else { tokens };
    // Where the line shows its rows, a long row must not make up for a short one.
    for separator in *b"/|;, \t" {
        let mut rows: Vec<usize> = text.split(|&byte| byte == separator).map(classic_width).collect();
        rows.retain(|&cells| cells + 1 >= *NEAR_NINE.start());
        let shows_rows = rows.len() == 9 && rows.iter().filter(|&&cells| cells == 9).count() > rows.len() / 2;
        if shows_rows && let Some(row) = rows.iter().position(|&cells| cells != 9) {
            let cause = phrase!("read.rowLength", row = row + 1, cells = rows[row], size = 9_usize);
            return Err(Error::parse(line, cause));
        }
    }
    let entries = tokens::entries(tokens);
    if entries.len() != 81 {
        return Err(cell_count(line, entries.len()));
    }
    if tokens.len() != 81 && tokens.iter().any(|token| token.len() % 3 != 0) {
        return Err(Error::parse(line, phrase!("read.unevenGroups")));
    }
    alphabet::classic(&entries, &|_| line)
}
