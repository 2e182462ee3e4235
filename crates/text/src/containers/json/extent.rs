//! Finds where a document ends, with no more than a look at its brackets, quotes and words.

use crate::{containers::extent::Reach, limit::DEEPEST};

#[derive(Default)]
pub(in crate::containers) struct Extent {
    depth: usize,
    /// The last thing was a value, so a comma or a closing bracket comes next.
    follows_value: bool,
}

impl Extent {
    pub fn take(&mut self, line: &str) -> Reach {
        let mut rest = line.trim_ascii().as_bytes();
        while let [byte, tail @ ..] = rest {
            rest = match byte {
                b' ' | b'\t' => tail,
                b']' | b'}' if self.depth == 1 => {
                    return if tail.iter().all(|byte| b" ,;)".contains(byte)) { Reach::Ends } else { Reach::Breaks };
                }
                b']' | b'}' => self.step(-1, true, tail),
                b',' | b':' if self.follows_value => self.step(0, false, tail),
                _ if self.follows_value => return Reach::Breaks,
                b'[' | b'{' if self.depth < DEEPEST => self.step(1, false, tail),
                b'"' if let Some(after) = after_string(tail) => self.step(0, true, after),
                _ if let Some(after) = after_literal(rest) => self.step(0, true, after),
                _ => return Reach::Breaks,
            };
        }
        Reach::GoesOn
    }

    fn step<'a>(&mut self, deeper: isize, is_value: bool, rest: &'a [u8]) -> &'a [u8] {
        self.depth = self.depth.saturating_add_signed(deeper);
        self.follows_value = is_value;
        rest
    }
}

fn after_literal(text: &[u8]) -> Option<&[u8]> {
    let is_of_word = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.');
    let (word, after) = text.split_at(text.iter().take_while(is_of_word).count());
    let is_number = matches!(word, [b'-' | b'1'..=b'9', ..] | [b'0'] | [b'0', b'.', ..]);
    (is_number || matches!(word, b"true" | b"false" | b"null")).then_some(after)
}

fn after_string(mut text: &[u8]) -> Option<&[u8]> {
    loop {
        let at = memchr::memchr2(b'"', b'\\', text)?;
        if text[at] == b'"' {
            return Some(&text[at + 1..]);
        }
        text = text.get(at + 2..)?;
    }
}
