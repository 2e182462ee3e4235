//! How a text spells the digits of a grid of any size.

use serde::Serialize;

use super::Board;

/// What is written where overlapping grids leave no cell.
pub const HOLE: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Notation {
    /// For the digits from 1.
    pub symbols: Vec<String>,
    /// What stood between the numbers of a puzzle on one line.
    pub joint: String,
}

/// A blank is as wide as the first symbol.
pub fn blank_beside(first_symbol: &str) -> &'static str {
    if first_symbol == "01" { "00" } else { "." }
}

impl Notation {
    pub fn numbers(size: usize) -> Self {
        Self { symbols: (1..=size).map(|digit| digit.to_string()).collect(), joint: String::new() }
    }

    /// Unless they are not one or two letters or digits each, and all different.
    pub fn of(symbols: Vec<String>, size: usize) -> Option<Self> {
        let is_fit = |(at, symbol): (usize, &String)| {
            (1..=2).contains(&symbol.chars().count())
                && symbol.chars().all(char::is_alphanumeric)
                && !symbols[..at].contains(symbol)
        };
        (symbols.len() == size && symbols.iter().enumerate().all(is_fit))
            .then_some(Self { symbols, joint: String::new() })
    }

    pub fn digit(&self, symbol: &str) -> Option<u8> {
        self.symbols.iter().position(|known| known == symbol).map(|at| at as u8 + 1)
    }

    /// Digits, blanks and holes on one line.
    pub fn line(&self, digits: &[u8], board: Board) -> String {
        let symbol = |(cell, &digit): (usize, &u8)| match digit {
            0 if board.has(cell) => blank_beside(&self.symbols[0]),
            0 => HOLE,
            _ => &self.symbols[usize::from(digit) - 1],
        };
        Vec::from_iter(digits.iter().enumerate().map(symbol)).join(&self.joint)
    }

    /// Whether its symbols can stand side by side.
    pub fn is_even(&self) -> bool {
        self.symbols.iter().all(|symbol| symbol.chars().count() == self.symbols[0].chars().count())
    }

    /// The same if its symbols can stand side by side, and otherwise 1 to 9 and then letters.
    pub fn compact(&self) -> Self {
        let character = |digit: usize| String::from_iter(char::from_digit(digit as u32, 36)).to_ascii_uppercase();
        if self.is_even() {
            self.clone()
        } else {
            Self { symbols: (1..=self.symbols.len()).map(character).collect(), joint: String::new() }
        }
    }
}
