//! What single characters mean. Every later stage sees ASCII only.

/// Stands for any letter outside ASCII, so that words in other scripts still read as words.
pub(super) const FOREIGN: u8 = 0x01;
/// Stands for any other character outside ASCII.
pub(super) const UNKNOWN: u8 = 0x02;

/// Turns a line into ASCII, one byte for each visible character, and drops its comments.
pub(super) fn normalise(line: &[u8]) -> Vec<u8> {
    let mut ascii = Vec::with_capacity(line.len());
    for chunk in line.utf8_chunks() {
        ascii.extend(chunk.valid().chars().filter_map(to_ascii));
        // Not UTF-8, so probably Windows-1252, which agrees with Unicode on spaces, dots and letters.
        ascii.extend(chunk.invalid().iter().filter_map(|&byte| to_ascii(byte.into())));
    }
    drop_comments(&mut ascii);
    ascii
}

fn to_ascii(c: char) -> Option<u8> {
    Some(match c {
        '\t' | ' '..='~' => c as u8,
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\0'..='\x1F' => return None,
        '！'..='～' => (c as u32 - '！' as u32) as u8 + b'!',
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => b' ',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '▢' | '◻' | '☐' | '○' | '◯' | '〇' => b'.',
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

/// Drops `/* … */`, and all after `//` or `#`. The slashes of a link and the `#` of `#12` stay.
fn drop_comments(line: &mut Vec<u8>) {
    let (mut kept, mut i) = (0, 0);
    while i < line.len() {
        let after_gap = kept == 0 || b" \t,;)]}".contains(&line[kept - 1]);
        match line[i..] {
            [b'/', b'/', ..] if after_gap => break,
            [b'#', b'0'..=b'9', ..] if kept > 0 => {}
            [b'#', ..] if is_spreadsheet_error(&line[i..]) => {}
            [b'#', ..] if after_gap => break,
            [b'/', b'*', ..] if after_gap => {
                i = line[i + 2..].windows(2).position(|pair| pair == b"*/").map_or(line.len(), |end| i + end + 4);
                continue;
            }
            _ => {}
        }
        line[kept] = line[i];
        (kept, i) = (kept + 1, i + 1);
    }
    line.truncate(kept);
}

fn is_spreadsheet_error(text: &[u8]) -> bool {
    ["#N/A", "#REF!", "#NUM!", "#NAME?", "#VALUE!", "#DIV/0!"].iter().any(|error| text.starts_with(error.as_bytes()))
}

pub(super) fn is_blank(byte: u8) -> bool {
    b".0-*_xX?".contains(&byte)
}

pub(super) fn is_clue(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

pub(super) fn is_cell(byte: u8) -> bool {
    is_clue(byte) || is_blank(byte)
}

/// Letters that get typed or scanned in place of 0 and 1.
pub(super) fn is_lookalike(byte: u8) -> bool {
    b"OolI".contains(&byte)
}

pub(super) fn is_separator(byte: u8) -> bool {
    b" \t,;:|!/\\+=&<>\"'`~()[]{}".contains(&byte)
}

/// Whether two neighbouring characters can only be part of a word. Capitals alone may be a large grid's digits.
pub(super) fn spells(pair: &[u8]) -> bool {
    let letters = pair.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == FOREIGN);
    letters && !pair.iter().all(|&byte| byte.is_ascii_uppercase() || is_cell(byte) || is_lookalike(byte))
}

pub(super) fn count(text: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| wanted(byte)).count()
}
