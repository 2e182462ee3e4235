//! What single characters mean. Every later stage sees ASCII only.

/// Stands for any letter outside ASCII, so that words in other scripts still read as words.
pub(crate) const FOREIGN: u8 = 0x01;
/// Stands for any other character outside ASCII.
pub(crate) const UNKNOWN: u8 = 0x02;

const ESCAPE: u8 = 0x1B;

/// Stands for a byte that was not UTF-8, until its neighbours show what it was.
const LOST: u8 = 0x03;

/// Turns a line into ASCII, one byte for each visible character, and drops its comments.
pub(crate) fn normalise(line: &str) -> Vec<u8> {
    let is_printable = line.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    let mut ascii: Vec<u8> = if is_printable { line.into() } else { line.chars().filter_map(to_ascii).collect() };
    if ascii.contains(&LOST) {
        restore_lost(&mut ascii);
    }
    drop_noise(&mut ascii);
    ascii
}

/// In the old code pages, a puzzle's only other characters are accented letters, hard spaces and dots for blanks.
fn restore_lost(line: &mut [u8]) {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !is_blank(*byte);
    let has_its_cells = line.iter().any(|&byte| is_blank(byte)) || [9, 81].contains(&count(line, is_clue));
    let restored = match () {
        () if line.iter().any(is_letter) && count(line, is_cell) < 9 => FOREIGN,
        () if has_its_cells => b' ',
        () => b'.',
    };
    line.iter_mut().filter(|byte| **byte == LOST).for_each(|byte| *byte = restored);
}

pub(crate) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', '/']) && !line.starts_with("#variant=") && normalise(line).trim_ascii().is_empty()
}

/// The characters that no text has.
pub(crate) fn controls(line: &str) -> usize {
    count(line.as_bytes(), |byte| byte < b' ' && !b"\t\x0B\x0C\x1A\x1B".contains(&byte))
}

pub(crate) fn to_ascii(c: char) -> Option<u8> {
    Some(match c {
        '\t' | '\x1B' | ' '..='~' => c as u8,
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\0'..='\x1F' => return None,
        '！'..='～' => (c as u32 - '！' as u32) as u8 + b'!',
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => b' ',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '▢' | '◻' | '☐' | '○' | '◯' | '〇' => b'.',
        char::REPLACEMENT_CHARACTER => LOST,
        '×' => b'x',
        '‐'..='―' | '−' => b'-',
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        '、' => b',',
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '¦' | '‖' => b'|',
        '─'..='▟' => b'=',
        '\u{C0}'..='\u{1FFF}' | '\u{3040}'..='\u{D7FF}' => FOREIGN,
        _ => UNKNOWN,
    })
}

/// Drops `/* … */`, and all after `//` or `#`, though not the slashes of a link or the `#` of `#12`. Also undoes
/// what programs do to cells: a terminal's colours, escapes for a line end or a space, exponents, and spaces in quotes.
fn drop_noise(line: &mut Vec<u8>) {
    const LONGEST_COLOUR: usize = 24;
    let (mut kept, mut i) = (0, 0);
    let end_of = |rest: &[u8], end: &[u8]| {
        rest.windows(end.len()).position(|at| at == end).map_or(rest.len(), |at| at + end.len())
    };
    let walls = memchr::memchr(b'|', line).zip(memchr::memrchr(b'|', line));
    while i < line.len() {
        let after_gap = kept == 0 || b" \t,;)]}".contains(&line[kept - 1]);
        let starts_item = after_gap || b"[({".contains(&line[kept - 1]);
        let rest = &line[i..];
        let dropped = match rest {
            [b'/', b'/', ..] if after_gap => break,
            // Between a grid's walls, it flags a cell.
            [b'#', ..] if walls.is_some_and(|(first, last)| first < i && i < last) => 1,
            [b'#', after @ ..] if after_gap && !is_number_sign(after, kept == 0) && !is_spreadsheet_error(rest) => {
                break;
            }
            [b'/', b'*', after @ ..] if after_gap => 2 + end_of(after, b"*/"),
            [ESCAPE, ..] => end_of(&rest[..rest.len().min(LONGEST_COLOUR)], b"m"),
            [b'\\', b'n' | b'r' | b't', ..] | [b'%', b'2', b'0', ..] => {
                i += if rest[0] == b'%' { 2 } else { 1 };
                line[i] = b' ';
                0
            }
            [b'"' | b'\'', ..] if starts_item && let Some(length) = quoted_cells(rest) => {
                line[i + 1..][..length].iter_mut().filter(|byte| **byte == b' ').for_each(|byte| *byte = b'.');
                0
            }
            _ if starts_item && let Some((digits, length)) = scientific(rest) => {
                let start = length - digits.len();
                line[i + start..i + length].copy_from_slice(&digits);
                start
            }
            _ => 0,
        };
        if dropped > 0 {
            i += dropped;
            continue;
        }
        line[kept] = line[i];
        kept += 1;
        i += 1;
    }
    line.truncate(kept);
}

/// The length of a row or puzzle in quotes, whose blanks are spaces.
fn quoted_cells(text: &[u8]) -> Option<usize> {
    let length = text[1..].iter().take(82).take_while(|&&byte| is_clue(byte) || byte == b' ').count();
    ([9, 81].contains(&length) && text.get(length + 1) == text.first()).then_some(length)
}

/// The digits of a whole number such as `1.600e+01`, and the length of that spelling.
fn scientific(text: &[u8]) -> Option<(Vec<u8>, usize)> {
    const MOST_DECIMALS: usize = 20;
    if let [digit @ b'0'..=b'9', b'e' | b'E', b'+', b'0', b'0', ..] = text {
        return Some((vec![*digit], "5e+00".len()));
    }
    let [first @ b'0'..=b'9', b'.', second @ b'0'..=b'9', rest @ ..] = text else { return None };
    let zeros = rest.iter().take(MOST_DECIMALS).take_while(|&&byte| byte == b'0').count();
    let digits = match (second, &rest[zeros..]) {
        (b'0', [b'e' | b'E', b'+', b'0', b'0', ..]) => vec![*first],
        (_, [b'e' | b'E', b'+', b'0', b'1', ..]) => vec![*first, *second],
        _ => return None,
    };
    Some((digits, "1.6".len() + zeros + "e+01".len()))
}

/// `#12` numbers a puzzle. At the start of a line, `# 12` and a longer run of cells are comments.
fn is_number_sign(after: &[u8], starts_line: bool) -> bool {
    let after = after.strip_prefix(b" ").filter(|_| !starts_line).unwrap_or(after);
    let digits = after.iter().take(10).take_while(|byte| byte.is_ascii_digit()).count();
    (1..=8).contains(&digits) && after.get(digits).is_none_or(|&next| is_separator(next))
}

fn is_spreadsheet_error(text: &[u8]) -> bool {
    ["#N/A", "#REF!", "#NUM!", "#NAME?", "#VALUE!", "#DIV/0!"].iter().any(|error| text.starts_with(error.as_bytes()))
}

pub(crate) fn is_blank(byte: u8) -> bool {
    b".0-*_xX?".contains(&byte)
}

pub(crate) fn is_clue(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

pub(crate) fn is_cell(byte: u8) -> bool {
    is_clue(byte) || is_blank(byte)
}

/// Letters that get typed or scanned in place of 0 and 1.
pub(crate) fn is_lookalike(byte: u8) -> bool {
    b"OolI".contains(&byte)
}

pub(crate) fn is_separator(byte: u8) -> bool {
    b" \t,;:|!/\\+=&<>\"'`~()[]{}".contains(&byte)
}

/// Whether a text has no digit and no letter, but only separators and blanks.
pub(crate) fn is_punctuation(text: &[u8]) -> bool {
    text.iter().all(|&byte| !byte.is_ascii_alphanumeric() && (is_separator(byte) || is_blank(byte)))
}

pub(crate) fn ends_link(character: char) -> bool {
    character.is_whitespace() || "\"'<>()".contains(character)
}

/// What stands between separators.
pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty())
}

/// Whether two neighbouring characters can only be part of a word. Capitals alone may be a large grid's digits.
pub(crate) fn spells(pair: &[u8]) -> bool {
    let letters = pair.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == FOREIGN);
    letters && !pair.iter().all(|&byte| byte.is_ascii_uppercase() || is_cell(byte) || is_lookalike(byte))
}

pub(crate) fn count(text: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| wanted(byte)).count()
}
