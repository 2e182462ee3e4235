//! What single characters mean. Every later stage sees ASCII only.

/// Stands for any letter outside ASCII, so that words in other scripts still read as words.
pub(super) const FOREIGN: u8 = 0x01;
/// Stands for any other character outside ASCII.
pub(super) const UNKNOWN: u8 = 0x02;

const ESCAPE: u8 = 0x1B;

/// Turns a line into ASCII, one byte for each visible character, and drops its comments.
pub(super) fn normalise(line: &[u8]) -> Vec<u8> {
    let mut ascii = Vec::with_capacity(line.len());
    for chunk in line.utf8_chunks() {
        ascii.extend(chunk.valid().chars().filter_map(to_ascii));
        // Not UTF-8, so probably Windows-1252, which agrees with Unicode on spaces, dots and letters.
        ascii.extend(chunk.invalid().iter().filter_map(|&byte| to_ascii(byte.into())));
    }
    drop_noise(&mut ascii);
    ascii
}

fn to_ascii(c: char) -> Option<u8> {
    Some(match c {
        '\t' | '\x1B' | ' '..='~' => c as u8,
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

/// Drops `/* … */`, and all after `//` or `#`, though not the slashes of a link or the `#` of `#12`. Also drops
/// what programs wrap around cells: a terminal's colours, escapes for a line end or a space, and `e+00`.
fn drop_noise(line: &mut Vec<u8>) {
    let (mut kept, mut i) = (0, 0);
    let end_of = |rest: &[u8], end: &[u8]| {
        rest.windows(end.len()).position(|at| at == end).map_or(rest.len(), |at| at + end.len())
    };
    while i < line.len() {
        let after_gap = kept == 0 || b" \t,;)]}".contains(&line[kept - 1]);
        let rest = &line[i..];
        let dropped = match rest {
            [b'/', b'/', ..] if after_gap => break,
            [b'#', after @ ..] if after_gap && !is_number_sign(after, kept == 0) && !is_spreadsheet_error(rest) => {
                break;
            }
            [b'/', b'*', after @ ..] if after_gap => 2 + end_of(after, b"*/"),
            [ESCAPE, ..] => end_of(&rest[..rest.len().min(24)], b"m"),
            [b'e' | b'E', b'+', b'0', b'0', ..] if kept > 0 && line[kept - 1] == b'0' => 4,
            [b'\\', b'n' | b'r' | b't', ..] | [b'%', b'2', b'0', ..] => {
                i += if rest[0] == b'%' { 2 } else { 1 };
                line[i] = b' ';
                0
            }
            _ => 0,
        };
        if dropped > 0 {
            i += dropped;
            continue;
        }
        line[kept] = line[i];
        (kept, i) = (kept + 1, i + 1);
    }
    line.truncate(kept);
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
