//! Cuts a line into tokens, and those into entries.

use ninefold_model::general::SIZES;

use super::entry::{Entry, is_null};
use crate::symbols::{FOREIGN, count, is_blank, is_cell, is_clue, is_lookalike, is_separator, spells};

/// The largest grid as one line, with room around each cell. A longer text has no tokens.
pub(super) const LONGEST: usize = 8192;
/// Stands for the nothing outside a table's walls, or within a double one.
pub(super) const WALL: &[u8] = b"|";
/// Fewer tokens than this are groups of cells, such as a row's three boxes.
const FEWEST_APART: usize = 7;
/// Eight rows' worth of digits. Unless they rise as pencil marks do, they are cells in groups.
const MOST_MARKS: usize = 72;

/// An empty token is an empty field of a table.
pub(super) fn cut(text: &[u8]) -> Vec<&[u8]> {
    if text.len() > LONGEST {
        return Vec::new();
    }
    let text = without_label(text);
    fields(text).unwrap_or_else(|| without_fields(&[text]))
}

/// Cuts at every separator, for a line whose empty fields are no cells.
pub(super) fn without_fields<'a>(fields: &[&'a [u8]]) -> Vec<&'a [u8]> {
    let mut tokens = Vec::with_capacity(*SIZES.end());
    for word in fields.iter().flat_map(|field| field.split(u8::is_ascii_whitespace)) {
        if is_date_or_rating(word) {
            tokens.push(word);
            continue;
        }
        for part in word.split(|&byte| is_separator(byte) && byte != b'/') {
            if is_word_with_slash(part) {
                tokens.push(part);
            } else {
                tokens.extend(part.split(|&byte| byte == b'/').filter(|token| !token.is_empty()));
            }
        }
    }
    tokens
}

/// What spreadsheets and people put where they have no value.
fn is_word_with_slash(text: &[u8]) -> bool {
    matches!(text, b"N/A" | b"n/a" | b"#N/A" | b"#DIV/0")
}

/// Drops `Row 3:` or `12:`. With more colons than one, they are walls.
pub(super) fn without_label(text: &[u8]) -> &[u8] {
    match memchr::memchr(b':', text) {
        Some(colon) if count(text, |byte| byte == b':') == 1 && colon * 2 < text.len() => &text[colon + 1..],
        _ => text,
    }
}

/// The fields of a table's row, if some are empty.
fn fields(text: &[u8]) -> Option<Vec<&[u8]>> {
    let present = b"|\t;,".iter().copied().filter(|separator| text.contains(separator));
    let separator = present.max_by_key(|&separator| count(text, |byte| byte == separator))?;
    let mut fields: Vec<&[u8]> = text.split(|&byte| byte == separator).collect();
    let last = fields.len() - 1;
    let has_outer_walls = separator == b'|' && matches!(text.trim_ascii(), [b'|', .., b'|']);
    let may_have_double_walls = separator == b'|' && text.contains(&b' ');
    for (at, field) in fields.iter_mut().enumerate() {
        *field = match field.trim_ascii() {
            _ if has_outer_walls && (at == 0 || at == last) => WALL,
            _ if may_have_double_walls && field.is_empty() => WALL,
            [b'"' | b'\'', inner @ .., b'"' | b'\''] => inner.trim_ascii(),
            bare => bare,
        };
    }
    // Eight walls stand around seven fields, or between nine.
    if has_outer_walls && fields.len() != 9 {
        fields = fields[1..last].to_vec();
    }
    let inner = || fields.iter().filter(|&&field| fields.len() == 9 || field != WALL);
    let is_one_token = |field: &&[u8]| is_word(field) || !field.iter().any(|&byte| is_separator(byte));
    let is_table = fields.len() == 9 || inner().count() >= *SIZES.start() && inner().all(is_one_token);
    let has_empty_field = inner().any(|field| field.is_empty() || *field == WALL);
    (is_table && has_empty_field).then_some(fields)
}

pub(crate) fn is_word(token: &[u8]) -> bool {
    let no_cells = token.len() > 1 && !token.iter().any(|&byte| is_cell(byte) || is_lookalike(byte));
    let numbered = token.first() == Some(&b'#') || token.first() == Some(&FOREIGN) && token.len() < 8;
    !is_null(token) && (no_cells || numbered || token.windows(2).any(spells))
}

/// `2021-03-14`, `14/3/2021`, `12:30:45` and `7.1/1.2/1.2` are made of cells and separators, but hold no cells.
pub(super) fn is_date_or_rating(word: &[u8]) -> bool {
    if !(6..15).contains(&word.len()) {
        return false;
    }
    let is_rating =
        |part: &[u8]| matches!(part, [b'1'..=b'9', b'.', b'0'..=b'9'] | [b'1', b'0'..=b'2', b'.', b'0'..=b'9']);
    let Some(&joint) = word.iter().find(|byte| !byte.is_ascii_digit()) else {
        return false;
    };
    let figures = |part: &[u8]| if part.iter().all(u8::is_ascii_digit) { part.len() } else { 0 };
    let lengths: Vec<usize> = word.split(|&byte| byte == joint).map(figures).collect();
    // With a blank as the joint, nine characters are a row.
    let joins_dates = b"-./:".contains(&joint) && (!is_blank(joint) || word.len() == 10);
    let is_date = joins_dates && matches!(lengths[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4]);
    is_date || word.contains(&b'/') && word.split(|&byte| byte == b'/').all(is_rating)
}

/// One entry a token where cells stand apart, and one a character where they stand in groups.
pub(super) fn entries(tokens: &[&[u8]]) -> Vec<Entry> {
    if tokens.len() >= FEWEST_APART && tokens.iter().all(|token| token.len() == 1) {
        return tokens.iter().map(|token| Entry::from_token(token)).collect();
    }
    let characters = tokens.concat();
    let each: Vec<Entry> = tokens.iter().map(|token| Entry::from_token(token)).collect();
    let has_nulls = tokens.iter().any(|token| token.is_empty() || is_null(token));
    let are_long = tokens.iter().filter(|token| token.len() >= 3).count() * 2 > tokens.len();
    let garbled = each.iter().filter(|&&entry| entry == Entry::Garbled).count();
    let are_plain = tokens.iter().all(|token| Entry::plain(token).is_some());
    let is_solution = !are_plain && characters.len() >= MOST_MARKS && tokens.iter().any(|token| !token.is_sorted());
    let is_one_row = characters.len() == 9 && tokens.len() != 9;
    let are_groups = is_one_row || are_long && (garbled > 2 || is_solution);
    let stand_apart = has_nulls || tokens.len() >= FEWEST_APART && !are_groups;
    if stand_apart { each } else { characters.into_iter().map(Entry::from_byte).collect() }
}

/// Reads `|   8   |   7 2 |     6 |`, where only its column tells which cell a digit is in.
pub(super) fn by_column(text: &[u8]) -> Option<Vec<Entry>> {
    if !text.iter().all(|&byte| is_clue(byte) || byte == b' ' || byte == b'|') || count(text, is_clue) >= 9 {
        return None;
    }
    let walls: Vec<usize> = (0..text.len()).filter(|&at| text[at] == b'|').collect();
    let (middle, width) = match walls[..] {
        [] if text.len() == 9 && text.contains(&b' ') => return Some(spaces_as_blanks(text)),
        [b, c] => (b, c - b),
        [a, b, c, d] if b - a == c - b && c - b == d - c => (b, c - b),
        _ => return None,
    };
    let mut entries = vec![Entry::EMPTY; 9];
    for (at, &byte) in text.iter().enumerate().filter(|&(_, &byte)| is_clue(byte)) {
        let from_left_wall = (at + width).checked_sub(middle + 1)?;
        let column = from_left_wall / width * 3 + (from_left_wall % width * 3).checked_div(width - 1)?;
        let is_in_a_wall = from_left_wall % width == width - 1;
        if is_in_a_wall || entries.get(column) != Some(&Entry::EMPTY) {
            return None;
        }
        entries[column] = Entry::from_byte(byte);
    }
    (width > 3).then_some(entries)
}

pub(super) fn spaces_as_blanks(text: &[u8]) -> Vec<Entry> {
    text.iter().map(|&byte| Entry::from_token([byte].trim_ascii())).collect()
}
