//! The small numbers of a text, whatever its syntax, each with what stands before it. A cell's name is two numbers.

use std::{mem, ops::Range};

use crate::field_names::is_among;

/// What may part one entry of a list from the next. Each is a bit.
pub(crate) mod breaks {
    pub const LINE: u16 = 1;
    /// Or the end of a line.
    pub const SEMICOLON: u16 = 1 << 1;
    /// The first of a bit for each depth that a closing bracket returns to.
    pub const BRACKET: u16 = 1 << 2;
    pub const DEEPEST: usize = 4;
    /// The first of a bit for each kind of word that may start an entry.
    pub const KEY: u16 = BRACKET << (DEEPEST + 1);
    pub const KEYS: [&str; 3] = ["cage", "sum total value target", "cells squares"];
    /// Any word, or an empty line.
    pub const PROSE: u16 = KEY << KEYS.len();
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Axis {
    #[default]
    Unnamed,
    Row,
    Column,
    /// That of `B7`, which may be either.
    Letter,
}

pub(crate) struct Number {
    pub value: usize,
    pub axis: Axis,
    pub breaks: u16,
    /// That of its word.
    pub span: Range<usize>,
}

pub(crate) fn numbers(text: &str) -> Vec<Number> {
    let mut scan = Scan::default();
    let mut depth = 0_usize;
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        let length = text.as_bytes()[at..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        match byte {
            _ if length > 0 => scan.word(&text[at..at + length], at..at + length),
            b'\n' if text.as_bytes()[..at].ends_with(b"\n") => scan.breaks |= breaks::PROSE,
            b'\n' => (scan.breaks, scan.axis) = (scan.breaks | breaks::LINE | breaks::SEMICOLON, Axis::Unnamed),
            b';' | b'|' => scan.breaks |= breaks::SEMICOLON,
            // As in `13.0`.
            b'.' if matches!(text.as_bytes()[at..], [_, b'0', b',' | b' ' | b'\n' | b']' | b'}', ..]) => at += 1,
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => {
                depth = depth.saturating_sub(1);
                scan.breaks |= if depth <= breaks::DEEPEST { breaks::BRACKET << depth } else { 0 };
            }
            _ => {}
        }
        at += length.max(1);
    }
    skip_letter_i(&mut scan.numbers);
    scan.numbers
}

#[derive(Default)]
struct Scan {
    numbers: Vec<Number>,
    /// Those of the next number.
    axis: Axis,
    breaks: u16,
}

impl Scan {
    fn push(&mut self, value: usize, span: &Range<usize>) {
        let (axis, breaks) = (mem::take(&mut self.axis), mem::take(&mut self.breaks));
        self.numbers.push(Number { value, axis, breaks, span: span.clone() });
    }

    fn word(&mut self, word: &str, span: Range<usize>) {
        if let Some(value) = small_number(word) {
            return self.push(value, &span);
        }
        let word = word.to_ascii_lowercase();
        let Some(parts) = lettered_numbers(&word) else { return self.name(&word) };
        let names_axes = matches!(parts[..], [(b'r', _), (b'c', _), ..]);
        for (letter, value) in parts {
            if names_axes {
                self.axis = if letter == b'r' { Axis::Row } else { Axis::Column };
            } else {
                self.axis = Axis::Letter;
                self.push(usize::from(letter - b'a') + 1, &span);
            }
            self.push(value, &span);
        }
    }

    fn name(&mut self, word: &str) {
        self.breaks |= breaks::PROSE;
        self.breaks |= breaks::KEYS.iter().position(|keys| is_among(word, keys)).map_or(0, |key| breaks::KEY << key);
        self.axis = match word {
            "row" | "r" | "y" => Axis::Row,
            "column" | "col" | "c" | "x" => Axis::Column,
            _ => Axis::Unnamed,
        };
    }
}

pub(crate) fn small_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| word.len() <= 3)
}

/// Figures come first, then capitals, then small letters.
pub(crate) fn in_base_62(byte: u8) -> Option<u8> {
    match byte {
        b'0'..=b'9' => Some(byte - b'0'),
        b'A'..=b'Z' => Some(byte - b'A' + 10),
        b'a'..=b'z' => Some(byte - b'a' + 36),
        _ => None,
    }
}

/// The parts of `r1c2` or `a1a2`.
fn lettered_numbers(word: &str) -> Option<Vec<(u8, usize)>> {
    let letters = word.bytes().filter(u8::is_ascii_alphabetic);
    let mut figures = word.split(|character: char| character.is_ascii_alphabetic());
    figures.next().filter(|before| before.is_empty())?;
    letters.zip(figures).map(|(letter, figures)| Some((letter, small_number(figures)?))).collect()
}

/// Some name the ninth row J, since I looks like 1.
fn skip_letter_i(numbers: &mut [Number]) {
    let is_letter = |number: &Number, value| number.axis == Axis::Letter && number.value == value;
    if !numbers.iter().any(|number| is_letter(number, 9)) {
        numbers.iter_mut().filter(|number| is_letter(number, 10)).for_each(|number| number.value = 9);
    }
}

/// Whether places whose axes have no names have their columns first. Lists go row by row, if in any order.
pub(crate) fn are_transposed(groups: &[&[(usize, usize)]]) -> bool {
    let is_sorted = |place: fn(&(usize, usize)) -> (usize, usize)| {
        groups.iter().map(|group| group.iter().map(place).min()).is_sorted()
    };
    is_sorted(|&(first, second)| (second, first)) && !is_sorted(|&place| place)
}
