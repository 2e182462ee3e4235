//! Unpacks lz-string's Base64 and URI forms, and our page's, which has `_` for `+`.
//! The crates that do so have no limit, and a link of 100 kB can unpack
//! to gigabytes.
//!
//! The format is LZW over UTF-16. Codes are read from their lowest bit and widen as the dictionary grows. 0 and 1
//! announce a new character of 8 or 16 bits, and 2 is the end.

use std::ops::Range;

use crate::limit::MAX_PUZZLE_BYTES;

const END: usize = 2;
const FIRST_ENTRY: usize = 3;

pub enum Failure {
    Damaged,
    TooLarge,
}

fn sextet(byte: u8) -> Option<u8> {
    Some(match byte {
        b'A'..=b'Z' => byte - b'A',
        b'a'..=b'z' => byte - b'a' + 26,
        b'0'..=b'9' => byte - b'0' + 52,
        b'+' | b' ' | b'_' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}

/// `read` gives nothing for a text that is not whole.
pub fn unpack_with<Read>(payload: &str, read: impl Fn(String) -> Option<Read>) -> Result<Read, Failure> {
    let attempt = |payload: &str| read(unpack(payload)?).ok_or(Failure::Damaged);
    // Some sites turn `//` into `/`.
    attempt(payload).or_else(|failure| attempt(&payload.replace('/', "//")).map_err(|_| failure))
}

/// Whatever follows the end is ignored.
fn unpack(payload: &str) -> Result<String, Failure> {
    let mut bits =
        payload.bytes().map_while(sextet).flat_map(|six| (0..6).rev().map(move |bit| usize::from(six >> bit & 1)));
    let mut number =
        |width: u32| (0..width).map(|place| Some(bits.next()? << place)).sum::<Option<usize>>().ok_or(Failure::Damaged);
    let mut text: Vec<u16> = Vec::new();
    // Every entry is a stretch of the text so far.
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<usize> = None;
    while text.len() <= MAX_PUZZLE_BYTES {
        let start = text.len();
        let highest_code = FIRST_ENTRY + entries.len();
        // The last word with one more character, which this word is about to write.
        let longer = previous.map(|previous| previous..start + 1);
        match number(highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (0 | 1) => {
                text.push(number(8 << code)? as u16);
                entries.push(start..start + 1);
            }
            code => {
                let entry = entries.get(code - FIRST_ENTRY).or(longer.as_ref().filter(|_| code == highest_code));
                entry.ok_or(Failure::Damaged)?.clone().for_each(|at| text.push(text[at]));
            }
        }
        entries.extend(longer);
        previous = Some(start);
    }
    Err(Failure::TooLarge)
}
